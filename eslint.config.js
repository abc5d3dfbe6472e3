import js from "@eslint/js"
import { defineConfig } from "eslint/config"
import globals from "globals"
import ts from "typescript-eslint"

const PURE = ["engine.ts", "levels.ts", "maze/**", "rules/**"]
const GAME = ["*.ts", ...PURE, "view/**", "screens/**", "platform/**", "api/**", "tools/add-ons/**"]
const STATIC_TYPESCRIPT = [...GAME, "examples/**/*.ts", "tests/game/**"]

const OUTSIDE_WORLD = ["screen", "game", "scene", "controller", "control", "music", "settings", "pause", "randint"]
const OUTER_LAYERS = ["view", "art", "ui", "shell", "buttons", "sound", "saves", "options", "pac"]

export default defineConfig(
    { ignores: ["built", "vendor", "pxt_modules", "tests/fixtures"] },
    js.configs.recommended,
    ts.configs.recommended,
    { files: ["**/*.js"], languageOptions: { globals: globals.node } },
    { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
    {
        files: ["**/*.ts"],
        ignores: ["tests/**"],
        rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] }
    },
    {
        // Static TypeScript has namespaces in place of modules, and each is used from other files.
        files: STATIC_TYPESCRIPT,
        rules: {
            "@typescript-eslint/no-namespace": "off",
            "@typescript-eslint/no-unused-vars": [
                "error",
                { argsIgnorePattern: "^_", varsIgnorePattern: "^(pocket|pac)$" }
            ],
            // The rule cannot see that another file assigns to an exported variable.
            "prefer-const": "off"
        }
    },
    {
        // Play is a pure function of the maze, the rules, the seed and the inputs.
        files: PURE,
        rules: {
            "no-restricted-globals": ["error", ...OUTSIDE_WORLD, ...OUTER_LAYERS],
            "no-restricted-properties": [
                "error",
                ...["random", "randomRange", "pickRandom", "percentChance"].map(property => ({
                    object: "Math",
                    property
                }))
            ],
            "no-restricted-syntax": [
                "error",
                { selector: "BinaryExpression[operator='/']", message: "Play uses integers: use Math.idiv." }
            ]
        }
    }
)
