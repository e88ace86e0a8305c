// Prints the errors and warnings of Khronos's validator for the GLB file named, as JSON.

const bytes = new Uint8Array(require("fs").readFileSync(process.argv[2]));
require("gltf-validator").validateBytes(bytes, {maxIssues: 0}).then(
    (report) => console.log(JSON.stringify(report.issues.messages.filter((it) => it.severity < 2))),
    (failure) => console.log(JSON.stringify([{code: "UNREADABLE", message: String(failure)}])));
