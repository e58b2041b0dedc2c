// What models reach for in the standard library, and Qt's engine lacks or gets wrong.
(function () {
    function define(target, name, value) {
        Object.defineProperty(target, name, {value, writable: true, configurable: true});
    }

    function supply(target, functions) {
        Object.keys(functions).filter(name => !(name in target)).forEach(name => define(target, name, functions[name]));
    }

    function at(index) {
        const whole = Math.trunc(index) || 0;
        return this[whole < 0 ? this.length + whole : whole];
    }

    function everywhere(pattern, source) {
        if (pattern instanceof RegExp && !pattern.global)
            throw new TypeError("The regular expression needs the g flag");
        return pattern instanceof RegExp ? new RegExp(pattern.source, pattern.flags) : new RegExp(source, "g");
    }

    supply(Object, {
        fromEntries: pairs => Array.from(pairs).reduce((all, [key, value]) => Object.assign(all, {[key]: value}), {}),
        hasOwn: (object, key) => Object.prototype.hasOwnProperty.call(object, key),
    });
    supply(Array.prototype, {
        at,
        flat(depth = 1) {
            const flat = [];
            const add = (item, left) => Array.isArray(item) && left >= 0 ? item.forEach(part => add(part, left - 1))
                                                                         : flat.push(item);
            add(this, depth);
            return flat;
        },
        flatMap(map) { return this.map(map).flat(); },
        findLast(test) { return this.filter(test).pop(); },
        toSorted(compare) { return this.slice().sort(compare); },
    });
    supply(String.prototype, {
        at,
        trimStart() { return this.replace(/^\s+/, ""); },
        trimEnd() { return ("." + this).trim().slice(1); },
        replaceAll(pattern, replacement) {
            const literal = String(pattern).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
            return this.replace(everywhere(pattern, literal), replacement);
        },
        matchAll(pattern) {
            const search = everywhere(pattern, pattern);
            const matches = [];
            for (let match = search.exec(this); match; match = search.exec(this)) {
                matches.push(match);
                if (match[0] === "")
                    search.lastIndex += search.unicode && this.codePointAt(match.index) > 0xffff ? 2 : 1;
            }
            return matches[Symbol.iterator]();
        },
    });

    // The engine's own loses text where the pattern matches nothing, as a lookahead does.
    const split = String.prototype.split;
    define(String.prototype, "split", function (separator, limit) {
        if (!(separator instanceof RegExp))
            return split.call(this, separator, limit);
        const text = String(this);
        const search = new RegExp(separator.source, separator.flags.replace(/[gy]/g, "") + "g");
        if (text === "" && search.test(text))
            return [];
        const parts = [];
        let start = 0;
        for (const match of text.matchAll(search)) {
            const end = match.index + match[0].length;
            if (end > start && match.index < text.length) {
                parts.push(text.slice(start, match.index), ...match.slice(1));
                start = end;
            }
        }
        parts.push(text.slice(start));
        return limit >= 0 ? parts.slice(0, limit) : parts;
    });

    // The engine's own compares code units, and so puts "B" before "a".
    define(String.prototype, "localeCompare", function (other, locales, options) {
        const widen = digits => options && options.numeric ? digits.padStart(30, "0") : digits;
        const withoutAccents = text => String(text).normalize("NFD").replace(/[\u0300-\u036f]/g, "");
        const key = text => withoutAccents(text).toLowerCase().replace(/\d+/g, widen);
        const order = (a, b) => (a > b) - (a < b);
        return order(key(this), key(other)) || order(String(other), String(this));
    });

    // The engine's own ignores a reviver.
    const parse = JSON.parse;
    define(JSON, "parse", function (text, reviver) {
        function revive(holder, key) {
            const value = holder[key];
            for (const name of typeof value === "object" && value !== null ? Object.keys(value) : []) {
                value[name] = revive(value, name);
                if (value[name] === undefined)
                    delete value[name];
            }
            return reviver.call(holder, key, value);
        }
        return typeof reviver === "function" ? revive({"": parse(text)}, "") : parse(text);
    });

    // The engine's own sort is not stable.
    const sort = Array.prototype.sort;
    define(Array.prototype, "sort", function (compare) {
        if (compare === undefined)
            return sort.call(this);
        const items = Array.from(this);
        const rank = (a, b) => (a === undefined) - (b === undefined) || (a === undefined ? 0 : compare(a, b));
        const order = sort.call(items.map((item, index) => index), (a, b) => rank(items[a], items[b]) || a - b);
        order.forEach((from, to) => this[to] = items[from]);
        return this;
    });
})();
