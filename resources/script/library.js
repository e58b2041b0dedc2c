// What models reach for in the standard library and Qt's engine lacks.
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
        trimEnd() { return this.slice(0, this.length - this.trimStart().length + this.trim().length); },
        replaceAll(pattern, replacement) {
            const literal = String(pattern).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
            return this.replace(everywhere(pattern, literal), replacement);
        },
        matchAll(pattern) {
            const search = everywhere(pattern, pattern);
            if (!search.global)
                throw new TypeError("matchAll needs the g flag");
            const matches = [];
            for (let match = search.exec(this); match; match = search.exec(this)) {
                matches.push(match);
                search.lastIndex += match[0] === "" ? 1 : 0;
            }
            return matches[Symbol.iterator]();
        },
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
