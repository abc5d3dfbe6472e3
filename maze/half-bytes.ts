// Numbers from 0 to 15, two to a byte with the low half first.
namespace pocket {
    export function halfByteAt(bytes: Buffer, index: number): number {
        return (bytes[index >> 1] >> ((index & 1) << 2)) & 15
    }

    export function setHalfByte(bytes: Buffer, index: number, value: number): void {
        const shift = (index & 1) << 2
        bytes.setUint8(index >> 1, (bytes[index >> 1] & ~(15 << shift)) | (value << shift))
    }
}
