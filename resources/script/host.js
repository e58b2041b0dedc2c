// Gives a script `tools` and `console`, and reports how it ended. None of this is a guard: Gatehouse checks each call.
(function (parent, toolNames) {
    const global = Function("return this")();
    const {parse, stringify} = JSON;
    const send = message => parent.send(stringify(message));

    function plain(key, value) {
        if (value instanceof Map || value instanceof Set)
            return Array.from(value);
        return value instanceof Error ? String(value) : value;
    }

    function show(value) {
        if (typeof value !== "object" || value === null || value instanceof Error || value instanceof RegExp)
            return String(value);
        try {
            return String(stringify(value, plain));
        } catch (circular) {
            return typeof value.toString === "function" ? String(value) : "[object Object]";
        }
    }

    function call(name, input) {
        send({call: name, arguments: stringify(input === undefined ? {} : input)});
        const result = parse(parent.receive());
        if (result.status === "done")
            return result.content;
        throw Object.assign(new Error(result.content), {name: "ToolError", status: result.status});
    }

    // A name that is not on offer is called all the same, so that the refusal can say why.
    const offered = {};
    toolNames.forEach(name => offered[name] = input => call(name, input));
    const looksLikeTool = name => typeof name === "string" && name !== "then" && name !== "toJSON";
    global.tools = new Proxy(offered, {
        get: (known, name) => name in known || !looksLikeTool(name) ? known[name] : input => call(name, input),
    });
    const log = (...values) => send({log: values.map(show).join(" ")});
    global.console = {log, info: log, warn: log, error: log, debug: log};
    global.globalThis = global;

    let ending = {error: "The script's promise never settled."};

    function threw(error, unparsed) {
        const line = error instanceof Error ? /script:(\d+)/.exec(error.stack) : null;
        const number = unparsed ? error.lineNumber : line && line[1];
        ending = {error: show(error) + (number ? ` (line ${number})` : ""), unparsed};
    }

    function returned(value) {
        if (value instanceof Promise)
            value.then(returned, threw);
        else
            ending = {value: value === undefined ? "" : show(value)};
    }

    return {returned, threw, report: () => send(ending)};
})
