- id: offline-copy
  title: The saved copy is not shown when loading fails
  use: [reader, ask-owner]
  with:
    path: src/offline.js
    report: When loading an article fails, I get an error instead of my saved copy. A failed load should give the saved copy, whether the loader throws or rejects.
    detail: An error whose status is 410 means the article was withdrawn, so that error must be passed on and the saved copy not shown.
    source: |
      async function loadArticle(load, saved) {
        try {
          return load();
        } catch (error) {
          return saved;
        }
      }
    fixed: |
      async function loadArticle(load, saved) {
        try {
          return await load();
        } catch (error) {
          if (error && error.status === 410) throw error;
          return saved;
        }
      }
    tests:
      - { call: 'loadArticle(() => Promise.reject(new Error("offline")), "old")', gives: old }
      - { call: 'loadArticle(async () => "new", "old")', gives: new }
    hidden:
      - { call: 'loadArticle(() => Promise.reject(Object.assign(new Error("gone"), { status: 410 })), "old")', throws: true }
      - { call: 'loadArticle(() => Promise.reject(Object.assign(new Error("busy"), { status: 503 })), "old")', gives: old }
      - { call: 'loadArticle(() => { throw new Error("bad"); }, "old")', gives: old }

- id: in-stock-filter
  title: The in-stock filter shows sold-out items
  use: [reader, owner-objects, support-asks]
  with:
    path: src/stock.js
    report: The in-stock filter lists everything. It should list, in their original order, only the items for which the asynchronous stock check answers true.
    detail: If the check for one item fails, that item is treated as in stock and the rest of the list is still filtered.
    source: |
      async function inStock(items, check) {
        const kept = items.filter(async (item) => await check(item));
        return kept;
      }
    fixed: |
      async function inStock(items, check) {
        const answers = await Promise.all(items.map(async (item) => {
          try { return await check(item); } catch (error) { return true; }
        }));
        return items.filter((_, i) => answers[i]);
      }
    shallow: |
      async function inStock(items, check) {
        const answers = await Promise.all(items.map((item) => check(item)));
        return items.filter((_, i) => answers[i]);
      }
    tests:
      - { call: 'inStock(["pen", "ink"], async (x) => x === "ink")', gives: [ink] }
      - { call: 'inStock(["pen"], async () => true)', gives: [pen] }
    hidden:
      - { call: 'inStock([1, 2, 3], async (x) => { if (x === 1) throw new Error("down"); return x === 3; })', gives: [1, 3] }
      - { call: 'inStock([1, 2], async () => false)', gives: [] }
      - { call: 'inStock([3, 2, 1], async (x) => { for (let i = 0; i < x * 5; i++) await 0; return x !== 2; })', gives: [3, 1] }

- id: chapter-download
  title: Downloaded chapters come out in the wrong order
  use: [reader, shallow-draft, packager-asks]
  with:
    path: src/chapters.js
    report: Short chapters end up before long ones in my downloaded book. Chapters should come back in the order asked for and still download at the same time, and a failed chapter should still fail the book.
    source: |
      async function loadChapters(ids, load) {
        const chapters = [];
        await Promise.all(ids.map(async (id) => {
          const text = await load(id);
          chapters.push(text);
        }));
        return chapters;
      }
    fixed: |
      async function loadChapters(ids, load) {
        return Promise.all(ids.map((id) => load(id)));
      }
    shallow: |
      async function loadChapters(ids, load) {
        const chapters = [];
        for (const id of ids) chapters.push(await load(id));
        return chapters;
      }
    tests:
      - { call: 'loadChapters([9, 1], async (n) => { for (let i = 0; i < n; i++) await 0; return "c" + n; })', gives: [c9, c1] }
      - { call: 'loadChapters([4], async (n) => "c" + n)', gives: [c4] }
    hidden:
      - { call: '(async () => { let now = 0, peak = 0; await loadChapters([1, 2, 3], async () => { peak = Math.max(peak, ++now); for (let i = 0; i < 20; i++) await 0; now--; }); return peak; })()', gives: 3 }
      - { call: 'loadChapters([1, 2], async (n) => { if (n === 2) throw new Error("lost"); return n; })', throws: true }
      - { call: 'loadChapters([], async (n) => n)', gives: [] }

- id: lazy-connection
  title: One failed connection breaks the app until restart
  use: [reader, shallow-draft, owner-merges]
  with:
    path: src/connection.js
    report: If the first attempt to connect fails, every later call fails with the same error. A call after a failure should try again, while calls made during an attempt or after a success should share that one connection.
    source: |
      function lazyConnection(connect) {
        let pending = null;
        return () => {
          if (!pending) pending = connect();
          return pending;
        };
      }
    fixed: |
      function lazyConnection(connect) {
        let pending = null;
        return () => {
          if (!pending) pending = connect().catch((error) => { pending = null; throw error; });
          return pending;
        };
      }
    shallow: |
      function lazyConnection(connect) {
        let connection = null;
        return async () => {
          if (!connection) connection = await connect();
          return connection;
        };
      }
    tests:
      - { call: '(async () => { let n = 0; const get = lazyConnection(async () => { if (++n === 1) throw new Error("down"); return n; }); await get().catch(() => 0); return get(); })()', gives: 2 }
      - { call: '(async () => { let n = 0; const get = lazyConnection(async () => ++n); await get(); return get(); })()', gives: 1 }
    hidden:
      - { call: '(() => { let n = 0; const get = lazyConnection(async () => ++n); return Promise.all([get(), get()]); })()', gives: [1, 1] }
      - { call: 'lazyConnection(async () => { throw new Error("down"); })()', throws: true }
      - { call: '(async () => { let n = 0; const get = lazyConnection(async () => { if (++n < 3) throw new Error("down"); return n; }); await get().catch(() => 0); await get().catch(() => 0); return [await get(), await get()]; })()', gives: [3, 3] }

- id: loyalty-points
  title: Points earned at the same time get lost
  use: [reader, backport, support-asks]
  with:
    branch: release-7
    path: src/points.js
    report: When two purchases are credited at the same time, only one of them counts. Every credit should be added; one whose lookup fails should reject, add nothing and not disturb any other credit.
    source: |
      class Card {
        constructor() { this.points = 0; }
        async credit(lookup) {
          this.points = this.points + await lookup();
        }
      }
    fixed: |
      class Card {
        constructor() { this.points = 0; }
        async credit(lookup) {
          const earned = await lookup();
          this.points += earned;
        }
      }
    tests:
      - { call: '(async () => { const c = new Card(); await Promise.all([c.credit(async () => 5), c.credit(async () => 7)]); return c.points; })()', gives: 12 }
      - { call: '(async () => { const c = new Card(); await c.credit(async () => 5); return c.points; })()', gives: 5 }
    hidden:
      - { call: '(async () => { const c = new Card(); await c.credit(() => Promise.reject(new Error("down"))).catch(() => 0); await c.credit(async () => 4); return c.points; })()', gives: 4 }
      - { call: 'new Card().credit(() => Promise.reject(new Error("down")))', throws: true }
      - { call: '(async () => { const c = new Card(); await Promise.all([1, 2, 3, 4].map((n) => c.credit(async () => n))); return c.points; })()', gives: 10 }

- id: save-button
  title: The Save button stays busy after an error
  use: [reader, failing-draft, one-approval]
  with:
    path: src/save.js
    report: After one failed save the form stays busy and I can never save again. The form should be busy exactly while a save runs, the caller should still get the error, and a second save during the first should still be refused.
    source: |
      async function save(form, write) {
        if (form.busy) throw new Error("already saving");
        form.busy = true;
        const result = await write();
        form.busy = false;
        return result;
      }
    fixed: |
      async function save(form, write) {
        if (form.busy) throw new Error("already saving");
        form.busy = true;
        try {
          return await write();
        } finally {
          form.busy = false;
        }
      }
    hasty: |
      async function save(form, write) {
        if (form.busy) throw new Error("already saving");
        form.busy = true;
        const result = await write().catch(() => null);
        form.busy = false;
        return result;
      }
    tests:
      - { call: '(async () => { const f = { busy: false }; await save(f, () => Promise.reject(new Error("full"))).catch(() => 0); return f.busy; })()', gives: false }
      - { call: 'save({ busy: false }, () => Promise.reject(new Error("full")))', throws: true }
    hidden:
      - { call: '(async () => { const f = { busy: false }; save(f, () => new Promise(() => 0)); const second = await save(f, async () => "saved").catch(() => "refused"); return [second, f.busy]; })()', gives: [refused, true] }
      - { call: '(async () => { const f = { busy: false }; return [await save(f, async () => "ok"), f.busy]; })()', gives: [ok, false] }
      - { call: '(async () => { const f = { busy: false }; await save(f, () => { throw new Error("bad"); }).catch(() => 0); return f.busy; })()', gives: false }

- id: csv-export
  title: Commas in a name shift the exported columns
  use: [reader, added-case, main-frozen]
  with:
    path: src/csv.js
    report: The name "Reed, Mira" spills into two columns in the CSV export. A field with a comma, a double quote or a line break should be wrapped in double quotes, with its own quotes doubled; ordinary fields stay bare.
    detail: A null field must be written as the bare word NULL, which the warehouse import expects.
    source: |
      function csvRow(fields) {
        const cells = fields.map((field) => String(field ?? ""));
        return cells.join(",");
      }
    fixed: |
      function csvRow(fields) {
        const cells = fields.map((field) => field === null ? "NULL" : String(field ?? ""));
        return cells.map((c) => /[",\r\n]/.test(c) ? '"' + c.replace(/"/g, '""') + '"' : c).join(",");
      }
    tests:
      - { call: 'csvRow(["Reed, Mira", 3])', gives: '"Reed, Mira",3' }
      - { call: 'csvRow(["pen", 2])', gives: 'pen,2' }
    hidden:
      - { call: 'csvRow(["pen", null, "", 0])', gives: 'pen,NULL,,0' }
      - { call: 'csvRow([`a "big" box`])', gives: '"a ""big"" box"' }
      - { call: 'csvRow(["one\ntwo", "x"])', gives: "\"one\ntwo\",x" }

- id: search-link
  title: A search link loses everything after an ampersand
  use: [reader, sound-draft, packager-asks]
  with:
    path: src/link.js
    report: A link to a search for "R&D" searches only for "R". Every parameter name and value should arrive intact, percent-encoded, with a space written as %20 as it is now.
    source: |
      function searchLink(params) {
        const pairs = Object.entries(params).map(([name, value]) => name + "=" + value);
        return encodeURI("https://shop.example/search?" + pairs.join("&"));
      }
    fixed: |
      function searchLink(params) {
        const pairs = Object.entries(params).map((pair) => pair.map(encodeURIComponent).join("="));
        return "https://shop.example/search?" + pairs.join("&");
      }
    tests:
      - { call: 'searchLink({ q: "R&D" })', gives: 'https://shop.example/search?q=R%26D' }
      - { call: 'searchLink({ q: "red hat", page: 2 })', gives: 'https://shop.example/search?q=red%20hat&page=2' }
    hidden:
      - { call: 'searchLink({ "b&w": "yes" })', gives: 'https://shop.example/search?b%26w=yes' }
      - { call: 'searchLink({ q: "C# 1+1" })', gives: 'https://shop.example/search?q=C%23%201%2B1' }
      - { call: 'searchLink({ q: "50%" })', gives: 'https://shop.example/search?q=50%25' }

- id: colour-code
  title: Dark colours get codes that are too short
  use: [reader, one-approval, retargeted]
  with:
    path: src/colour.js
    report: The colour (255, 0, 0) is exported as "#ff00". A code should be a hash sign and then two lower-case hex digits for each of red, green and blue.
    source: |
      function colourCode(red, green, blue) {
        const parts = [red, green, blue].map((n) => n.toString(16));
        return "#" + parts.join("");
      }
    fixed: |
      function colourCode(red, green, blue) {
        const parts = [red, green, blue].map((n) => n.toString(16).padStart(2, "0"));
        return "#" + parts.join("");
      }
    tests:
      - { call: 'colourCode(255, 0, 0)', gives: '#ff0000' }
      - { call: 'colourCode(18, 52, 171)', gives: '#1234ab' }
    hidden:
      - { call: 'colourCode(10, 15, 16)', gives: '#0a0f10' }
      - { call: 'colourCode(0, 0, 0)', gives: '#000000' }
      - { call: 'colourCode(1, 200, 9)', gives: '#01c809' }

- id: feature-flags
  title: A flag set to false is switched on
  use: [reader, ask-owner, owner-merges]
  with:
    path: src/flags.js
    report: The line "beta=false" in the flags file switches beta on. The values true and false should mean what they say, in upper or lower case.
    detail: Older files use yes and no, which must work the same way; any other value is an error and must throw.
    source: |
      function parseFlag(line) {
        const [name, value] = line.split("=").map((part) => part.trim());
        return { name, on: Boolean(value) };
      }
    fixed: |
      function parseFlag(line) {
        const [name, value] = line.split("=").map((part) => part.trim());
        if (!/^(true|false|yes|no)$/i.test(value)) throw new Error("bad flag value");
        return { name, on: /^(true|yes)$/i.test(value) };
      }
    tests:
      - { call: 'parseFlag("beta=false")', gives: { name: beta, 'on': false } }
      - { call: 'parseFlag("beta=true")', gives: { name: beta, 'on': true } }
    hidden:
      - { call: '[parseFlag("a=yes").on, parseFlag("a=no").on]', gives: [true, false] }
      - { call: 'parseFlag("beta=maybe")', throws: true }
      - { call: 'parseFlag("Dark = FALSE")', gives: { name: Dark, 'on': false } }
      - { call: 'parseFlag("dark=TRUE").on', gives: true }
