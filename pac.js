// `node pac ...` is the command line in a clone. Unlike `npm run pac -- ...`, it gets its flags in every shell.
import "./bin/pocket-pac.js"
