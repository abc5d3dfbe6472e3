// Replaces the chip's platform.h.
#pragma once
#define IMAGE_BITS 4
#define PXT_IN_ISR() false
