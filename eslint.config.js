import js from "@eslint/js"
import { defineConfig } from "eslint/config"
import globals from "globals"
import ts from "typescript-eslint"

const GAME = ["*.ts", "{maze,play,platform,view,ui,screens,games,gallery,api,boards}/**", "tools/add-ons/**"]
const STATIC_TYPESCRIPT = [...GAME, "examples/**/*.ts", "tests/game/**"]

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
                { argsIgnorePattern: "^_", varsIgnorePattern: "^(pocket|pac|pacTiles|boards|userconfig)$" }
            ],
            // The rule cannot see that another file assigns to an exported variable.
            "prefer-const": "off"
        }
    }
)
