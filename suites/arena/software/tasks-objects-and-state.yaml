- id: player-volume
  title: A muted player starts at half volume
  use: [portal, added-case, lost-runner]
  with:
    path: src/player.js
    report: I saved a volume of 0, but the player starts at 50. The defaults should apply only to settings that are missing or null.
    detail: A saved speed of 0 would freeze the player, so that one value must still fall back to the default speed.
    source: |
      function playerSettings(saved) {
        return {
          volume: saved.volume || 50,
          speed: saved.speed || 1,
          captions: saved.captions || true,
        };
      }
    fixed: |
      function playerSettings(saved) {
        return {
          volume: saved.volume ?? 50,
          speed: saved.speed || 1,
          captions: saved.captions ?? true,
        };
      }
    tests:
      - { call: 'playerSettings({ volume: 0 }).volume', gives: 0 }
      - { call: 'playerSettings({})', gives: { volume: 50, speed: 1, captions: true } }
    hidden:
      - { call: 'playerSettings({ volume: 0, speed: 0 })', gives: { volume: 0, speed: 1, captions: true } }
      - { call: 'playerSettings({ captions: false }).captions', gives: false }
      - { call: 'playerSettings({ volume: null, speed: 2 })', gives: { volume: 50, speed: 2, captions: true } }

- id: new-note
  title: New notes carry the tags of earlier notes
  use: [portal, shallow-draft, main-frozen]
  with:
    path: src/notes.js
    report: After I tag one note, every new note has that tag too. A new note should start with the default title and only the inbox tag, unless its options give others, and tagging it should affect no other note.
    source: |
      const DEFAULTS = { title: "Untitled", tags: ["inbox"] };
      function newNote(options) {
        return { ...DEFAULTS, ...options };
      }
      function addTag(note, tag) {
        note.tags.push(tag);
        return note;
      }
    fixed: |
      const DEFAULTS = { title: "Untitled", tags: ["inbox"] };
      function newNote(options) {
        const note = { ...DEFAULTS, ...options };
        return { ...note, tags: [...note.tags] };
      }
      function addTag(note, tag) {
        note.tags.push(tag);
        return note;
      }
    shallow: |
      const DEFAULTS = { title: "Untitled", tags: ["inbox"] };
      function newNote(options) {
        return { ...DEFAULTS, ...options, tags: [...DEFAULTS.tags] };
      }
      function addTag(note, tag) {
        note.tags.push(tag);
        return note;
      }
    tests:
      - { call: '(() => { addTag(newNote(), "work"); return newNote().tags; })()', gives: [inbox] }
      - { call: 'addTag(newNote(), "home").tags', gives: [inbox, home] }
    hidden:
      - { call: 'newNote({ title: "Trip", tags: ["travel"] })', gives: { title: Trip, tags: [travel] } }
      - { call: '(() => { const a = newNote(), b = newNote(); addTag(a, "x"); return [a.tags, b.tags]; })()', gives: [[inbox, x], [inbox]] }
      - { call: '(() => { const a = newNote({ tags: ["p"] }), b = newNote({ tags: a.tags }); addTag(b, "q"); return a.tags; })()', gives: [p] }

- id: price-labels
  title: Printing a list of price labels crashes
  use: [portal, failing-draft, lost-runner, support-asks]
  with:
    path: src/labels.js
    report: One label prints fine, but a list of labels throws a TypeError. Each label in a list should look just as it does alone, in that printer's currency.
    source: |
      class Printer {
        constructor(currency) { this.currency = currency; }
        label(amount) { return amount.toFixed(2) + " " + this.currency; }
        labels(amounts) { return amounts.map(this.label); }
      }
    fixed: |
      class Printer {
        constructor(currency) { this.currency = currency; }
        label(amount) { return amount.toFixed(2) + " " + this.currency; }
        labels(amounts) { return amounts.map((amount) => this.label(amount)); }
      }
    hasty: |
      class Printer {
        constructor(currency) { this.currency = currency; }
        label(amount) { return amount.toFixed(2) + " " + this?.currency; }
        labels(amounts) { return amounts.map(this.label); }
      }
    tests:
      - { call: 'new Printer("EUR").labels([1.25, 3.99])', gives: [1.25 EUR, 3.99 EUR] }
      - { call: 'new Printer("EUR").label(2)', gives: 2.00 EUR }
    hidden:
      - { call: 'new Printer("GBP").labels([2, 0.5])', gives: [2.00 GBP, 0.50 GBP] }
      - { call: 'new Printer("EUR").labels([])', gives: [] }
      - { call: '[new Printer("EUR"), new Printer("USD")].map((p) => p.labels([1])[0])', gives: [1.00 EUR, 1.00 USD] }

- id: fare-cache
  title: Some trips are quoted the fare of another trip
  use: [portal, owner-merges, lost-runner, packager-asks]
  with:
    path: src/fares.js
    report: After a quote from stop "1" to stop "23", the trip from "12" to "3" gets the same fare. Stop names can be any text, and each trip, in each direction, should have its own fare, looked up only once.
    source: |
      function cachedFares(lookup) {
        const cache = new Map();
        return (from, to) => {
          const key = from + to;
          if (!cache.has(key)) cache.set(key, lookup(from, to));
          return cache.get(key);
        };
      }
    fixed: |
      function cachedFares(lookup) {
        const cache = new Map();
        return (from, to) => {
          const key = JSON.stringify([from, to]);
          if (!cache.has(key)) cache.set(key, lookup(from, to));
          return cache.get(key);
        };
      }
    tests:
      - { call: '(() => { const f = cachedFares((a) => a.length); return [f("1", "23"), f("12", "3")]; })()', gives: [1, 2] }
      - { call: '(() => { let n = 0; const f = cachedFares(() => ++n); f("a", "b"); f("a", "b"); return n; })()', gives: 1 }
    hidden:
      - { call: '["-", ",", "|", ":", " "].map((s) => { const f = cachedFares((a) => a.length); f("a", "b" + s + "c"); return f("a" + s + "b", "c"); })', gives: [3, 3, 3, 3, 3] }
      - { call: '(() => { let n = 0; const f = cachedFares(() => ++n); return [f("a", "b"), f("b", "a"), f("a", "b")]; })()', gives: [1, 2, 1] }
      - { call: '(() => { let n = 0; const f = cachedFares(() => { n++; return 0; }); f("a", "b"); f("a", "b"); return n; })()', gives: 1 }

- id: glossary-lookup
  title: The glossary shows code for the word constructor
  use: [portal, shallow-draft, lost-runner, retargeted]
  with:
    path: src/glossary.js
    report: Looking up "constructor" in a glossary that lacks it shows a function instead of "No entry". Only words that the glossary itself defines should be found, and any word at all may be defined.
    source: |
      function define(glossary, word) {
        if (word in glossary) return String(glossary[word]);
        return "No entry";
      }
    fixed: |
      function define(glossary, word) {
        if (Object.prototype.hasOwnProperty.call(glossary, word)) return String(glossary[word]);
        return "No entry";
      }
    shallow: |
      function define(glossary, word) {
        if (glossary.hasOwnProperty(word)) return String(glossary[word]);
        return "No entry";
      }
    tests:
      - { call: 'define({ loop: "Repeats" }, "constructor")', gives: No entry }
      - { call: 'define({ loop: "Repeats" }, "loop")', gives: Repeats }
    hidden:
      - { call: 'define({ hasOwnProperty: "A method", loop: "Repeats" }, "loop")', gives: Repeats }
      - { call: 'define({ constructor: "Builds objects" }, "constructor")', gives: Builds objects }
      - { call: 'define({}, "toString")', gives: No entry }
      - { call: 'define({}, "__proto__")', gives: No entry }

- id: menu-actions
  title: Every menu item opens the last page
  use: [portal, sound-draft, one-approval]
  with:
    path: src/menu.js
    report: Whichever menu item I click, the last one opens. Each action should call open with its own page and its position, counted from 1, and return the result.
    source: |
      function menuActions(pages, open) {
        var actions = [];
        for (var i = 0; i < pages.length; i++) {
          var page = pages[i], position = i + 1;
          actions.push(() => open(page, position));
        }
        return actions;
      }
    fixed: |
      function menuActions(pages, open) {
        return pages.map((page, i) => () => open(page, i + 1));
      }
    tests:
      - { call: 'menuActions(["home", "help"], (p) => p)[0]()', gives: home }
      - { call: 'menuActions(["home", "help"], (p, n) => p + n)[1]()', gives: help2 }
    hidden:
      - { call: 'menuActions(["a", "b", "c"], (p, n) => p + n).map((act) => act())', gives: [a1, b2, c3] }
      - { call: '(() => { let n = 0; menuActions(["a"], () => n++); return n; })()', gives: 0 }
      - { call: 'menuActions([], (p) => p)', gives: [] }

- id: settings-update
  title: Changing one nested setting erases its neighbours
  use: [portal, ask-owner, all-frozen]
  with:
    path: src/settings.js
    report: Changing the font size wipes out the font name. An update should merge nested objects at any depth, replace arrays and plain values whole, and leave its inputs unchanged.
    detail: A null in an update removes that key from the result.
    source: |
      function applyUpdate(settings, update) {
        const result = { ...settings };
        for (const [key, value] of Object.entries(update)) result[key] = value;
        return result;
      }
    fixed: |
      function applyUpdate(settings, update) {
        const isObject = (v) => v !== null && typeof v === "object" && !Array.isArray(v);
        const result = isObject(settings) ? { ...settings } : {};
        for (const [key, value] of Object.entries(update)) {
          if (value === null) delete result[key];
          else result[key] = isObject(value) ? applyUpdate(result[key], value) : value;
        }
        return result;
      }
    tests:
      - { call: 'applyUpdate({ font: { name: "Serif", size: 10 } }, { font: { size: 12 } })', gives: { font: { name: Serif, size: 12 } } }
      - { call: 'applyUpdate({ zoom: 1, wrap: true }, { zoom: 2 })', gives: { zoom: 2, wrap: true } }
    hidden:
      - { call: 'applyUpdate({ font: { name: "Serif", size: 10 } }, { font: { size: null } })', gives: { font: { name: Serif } } }
      - { call: 'applyUpdate({ a: { b: { c: 1, list: [1, 2] } } }, { a: { b: { list: [3] } } })', gives: { a: { b: { c: 1, list: [3] } } } }
      - { call: '(() => { const s = { a: { b: 1 } }; applyUpdate(s, { a: { b: 2 } }); return s; })()', gives: { a: { b: 1 } } }

- id: filled-answers
  title: A skipped question crashes the survey summary
  use: [portal, owner-objects, main-frozen, packager-asks]
  with:
    path: src/survey.js
    report: The summary crashes when a survey holds a skipped answer, which is stored as null. It should count the answers at any depth and leave out the nulls; 0, false and empty text are answers.
    detail: Keys that start with an underscore hold bookkeeping, so nothing under them is counted, at any depth.
    source: |
      function countAnswers(value) {
        if (typeof value !== "object") return 1;
        return Object.values(value).reduce((sum, item) => sum + countAnswers(item), 0);
      }
    fixed: |
      function countAnswers(value) {
        if (value === null) return 0;
        if (typeof value !== "object") return 1;
        const keys = Object.keys(value).filter((key) => !key.startsWith("_"));
        return keys.reduce((sum, key) => sum + countAnswers(value[key]), 0);
      }
    shallow: |
      function countAnswers(value) {
        if (value === null) return 0;
        if (typeof value !== "object") return 1;
        return Object.values(value).reduce((sum, item) => sum + countAnswers(item), 0);
      }
    tests:
      - { call: 'countAnswers({ age: 30, town: null })', gives: 1 }
      - { call: 'countAnswers({ age: 30, pets: ["cat", "dog"] })', gives: 3 }
    hidden:
      - { call: 'countAnswers({ cars: 0, smoker: false, note: "" })', gives: 3 }
      - { call: 'countAnswers({ home: { rooms: [null, 2], floor: null } })', gives: 1 }
      - { call: 'countAnswers({ _id: 7, home: { _seen: [1, 2], post_code: "X1" } })', gives: 1 }
      - { call: 'countAnswers({})', gives: 0 }

- id: parcel-status
  title: Shipped parcels are marked as delivered
  use: [portal, owner-speaks-first, backport]
  with:
    branch: release-7
    path: src/parcel.js
    report: A parcel is marked delivered as soon as it ships. The ship event should set the status to shipped and the deliver event to delivered, and unknown events should change nothing.
    detail: A parcel whose status is returned is final, so no event changes it.
    source: |
      function nextStatus(status, event) {
        switch (event) {
          case "ship": status = "shipped";
          case "deliver": status = "delivered"; break;
          case "return": status = "returned"; break;
        }
        return status;
      }
    fixed: |
      function nextStatus(status, event) {
        if (status === "returned") return status;
        switch (event) {
          case "ship": status = "shipped"; break;
          case "deliver": status = "delivered"; break;
          case "return": status = "returned"; break;
        }
        return status;
      }
    tests:
      - { call: 'nextStatus("packed", "ship")', gives: shipped }
      - { call: 'nextStatus("shipped", "deliver")', gives: delivered }
    hidden:
      - { call: 'nextStatus("returned", "ship")', gives: returned }
      - { call: 'nextStatus("returned", "deliver")', gives: returned }
      - { call: 'nextStatus("delivered", "return")', gives: returned }
      - { call: 'nextStatus("packed", "scan")', gives: packed }

- id: basket-total
  title: The basket total stops changing once it is shown
  use: [portal, main-frozen, one-approval]
  with:
    path: src/basket.js
    report: Once I have looked at the total, adding an item no longer changes it. The total should always match what is in the basket now.
    source: |
      class Basket {
        constructor() { this.prices = []; this.sum = null; }
        add(price) { this.prices.push(price); return this; }
        removeLast() { this.prices.pop(); return this; }
        total() {
          if (this.sum === null) this.sum = this.prices.reduce((a, b) => a + b, 0);
          return this.sum;
        }
      }
    fixed: |
      class Basket {
        constructor() { this.prices = []; this.sum = null; }
        add(price) { this.prices.push(price); this.sum = null; return this; }
        removeLast() { this.prices.pop(); this.sum = null; return this; }
        total() {
          if (this.sum === null) this.sum = this.prices.reduce((a, b) => a + b, 0);
          return this.sum;
        }
      }
    tests:
      - { call: '(() => { const b = new Basket().add(5); b.total(); return b.add(3).total(); })()', gives: 8 }
      - { call: 'new Basket().add(2).add(4).total()', gives: 6 }
    hidden:
      - { call: '(() => { const b = new Basket().add(5).add(3); b.total(); return b.removeLast().total(); })()', gives: 5 }
      - { call: '(() => { const b = new Basket(); return [b.total(), b.add(7).total()]; })()', gives: [0, 7] }
      - { call: 'new Basket().removeLast().total()', gives: 0 }
