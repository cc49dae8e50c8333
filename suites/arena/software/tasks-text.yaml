- id: quoted-phrases
  title: Two quoted phrases are read as one
  use: [editor, failing-draft]
  with:
    path: src/phrases.js
    report: Searching for "red fox" or "grey owl" finds one long phrase instead of two. Each pair of double quotes should give one phrase, whatever characters it holds, and an empty pair gives an empty phrase.
    source: |
      function phrases(query) {
        const found = query.match(/".*"/g) || [];
        return found.map((part) => part.slice(1, -1));
      }
    fixed: |
      function phrases(query) {
        const found = query.match(/"[^"]*"/g) || [];
        return found.map((part) => part.slice(1, -1));
      }
    hasty: |
      function phrases(query) {
        const found = query.match(/".*?"/) || [];
        return found.map((part) => part.slice(1, -1));
      }
    tests:
      - { call: 'phrases(`"red fox" or "grey owl"`)', gives: [red fox, grey owl] }
      - { call: 'phrases("no quotes")', gives: [] }
    hidden:
      - { call: 'phrases(`"e-mail" and "why?"`)', gives: [e-mail, 'why?'] }
      - { call: 'phrases(`"" then "b"`)', gives: ['', b] }
      - { call: 'phrases(`"a" "b" "c"`)', gives: [a, b, c] }

- id: page-slug
  title: Page addresses still have spaces in them
  use: [editor, owner-objects]
  with:
    path: src/slug.js
    report: The title "Our New Shop" gets the slug "our-new shop". Slugs should be lower case, with one hyphen for each run of spaces between words.
    detail: An ampersand in a title is written as the word "and" in the slug.
    source: |
      function slug(title) {
        const lower = title.trim().toLowerCase();
        return lower.replace(" ", "-");
      }
    fixed: |
      function slug(title) {
        const lower = title.replace(/&/g, " and ").trim().toLowerCase();
        return lower.replace(/ +/g, "-");
      }
    shallow: |
      function slug(title) {
        const lower = title.trim().toLowerCase();
        return lower.replace(/ +/g, "-");
      }
    tests:
      - { call: 'slug("Our New Shop")', gives: our-new-shop }
      - { call: 'slug("About Us")', gives: about-us }
    hidden:
      - { call: 'slug("Salt & Pepper & Oil")', gives: salt-and-pepper-and-oil }
      - { call: 'slug("  big   summer  sale ")', gives: big-summer-sale }
      - { call: 'slug("Home")', gives: home }

- id: match-counter
  title: Searching for a dot matches every character
  use: [editor, shallow-draft, all-frozen]
  with:
    path: src/count.js
    report: Searching "v1.2.3" for "." reports six matches, and searching for "(" crashes. The search term is plain text; count its matches without overlap, ignoring case as now.
    source: |
      function countMatches(text, term) {
        if (term === "") return 0;
        return (text.match(new RegExp(term, "gi")) || []).length;
      }
    fixed: |
      function countMatches(text, term) {
        if (term === "") return 0;
        return text.toLowerCase().split(term.toLowerCase()).length - 1;
      }
    shallow: |
      function countMatches(text, term) {
        if (term === "") return 0;
        const safe = term.replace(/[.()]/g, "\\$&");
        return (text.match(new RegExp(safe, "gi")) || []).length;
      }
    tests:
      - { call: 'countMatches("v1.2.3", ".")', gives: 2 }
      - { call: 'countMatches("Tea or tea", "tea")', gives: 2 }
    hidden:
      - { call: 'countMatches("C++ and c++", "c++")', gives: 2 }
      - { call: 'countMatches("f(x) costs $5", "$5")', gives: 1 }
      - { call: 'countMatches("aaaa", "aa")', gives: 2 }
      - { call: 'countMatches("abc", "")', gives: 0 }

- id: message-preview
  title: Message previews cut emoji in half
  use: [editor, lost-runner, retargeted]
  with:
    path: src/preview.js
    report: A preview sometimes ends in a broken symbol where an emoji was. The limit counts Unicode code points; a longer message is cut to that many and gets three dots, and any other message is left alone.
    source: |
      function preview(text, limit) {
        if (text.length <= limit) return text;
        return text.slice(0, limit) + "...";
      }
    fixed: |
      function preview(text, limit) {
        const points = Array.from(text);
        if (points.length <= limit) return text;
        return points.slice(0, limit).join("") + "...";
      }
    tests:
      - { call: 'preview("hi🙂 there", 3)', gives: 'hi🙂...' }
      - { call: 'preview("hello", 4)', gives: 'hell...' }
    hidden:
      - { call: 'preview("🙂🙂", 2)', gives: '🙂🙂' }
      - { call: 'preview("🙂🙂🙂", 2)', gives: '🙂🙂...' }
      - { call: 'preview("", 3)', gives: '' }

- id: ticket-mentions
  title: Every other ticket mention is missed
  use: [editor, sound-draft, lost-runner, packager-asks]
  with:
    path: src/mentions.js
    report: When several lines in a row mention a ticket such as BUG-12, only some of them are listed. Every line with a mention should be listed, in upper or lower case as now, and on every call.
    source: |
      const TICKET = /\bBUG-\d+/gi;
      function linesWithTickets(lines) {
        return lines.filter((line) => TICKET.test(line));
      }
    fixed: |
      const TICKET = /\bBUG-\d+/i;
      function linesWithTickets(lines) {
        return lines.filter((line) => TICKET.test(line));
      }
    tests:
      - { call: 'linesWithTickets(["BUG-1", "BUG-2"])', gives: [BUG-1, BUG-2] }
      - { call: 'linesWithTickets(["hello", "see BUG-7"])', gives: [see BUG-7] }
    hidden:
      - { call: 'linesWithTickets(["bug-1", "Bug-2", "DEBUG-3"])', gives: [bug-1, Bug-2] }
      - { call: '[linesWithTickets(["BUG-1"]), linesWithTickets(["BUG-1"])]', gives: [[BUG-1], [BUG-1]] }
      - { call: 'linesWithTickets([])', gives: [] }

- id: html-text
  title: Comments show codes instead of angle brackets
  use: [editor, ask-owner, backport]
  with:
    branch: release-7
    path: src/html.js
    report: The comment "a < b" appears on the page as "a &lt; b". Each ampersand and angle bracket that the user typed should be escaped exactly once.
    detail: The result is also used in attributes, so a double quote must become &quot; while a single quote stays as it is.
    source: |
      function escapeHtml(text) {
        return text
          .replace(/</g, "&lt;")
          .replace(/>/g, "&gt;")
          .replace(/&/g, "&amp;");
      }
    fixed: |
      function escapeHtml(text) {
        return text
          .replace(/&/g, "&amp;")
          .replace(/</g, "&lt;")
          .replace(/>/g, "&gt;")
          .replace(/"/g, "&quot;");
      }
    tests:
      - { call: 'escapeHtml("a < b")', gives: 'a &lt; b' }
      - { call: 'escapeHtml("R&D")', gives: 'R&amp;D' }
    hidden:
      - { call: 'escapeHtml(`say "hi"`)', gives: 'say &quot;hi&quot;' }
      - { call: 'escapeHtml("&lt; is <b>")', gives: '&amp;lt; is &lt;b&gt;' }
      - { call: 'escapeHtml("it''s")', gives: "it's" }

- id: product-code
  title: Product codes with extra characters are accepted
  use: [editor, owner-speaks-first, owner-merges]
  with:
    path: src/code.js
    report: The form accepts "AB-12345" as a product code. A code is exactly two capital letters, a hyphen and four digits, with nothing before or after.
    detail: The number 0000 is reserved, so a code with that number is never valid.
    source: |
      function isProductCode(text) {
        if (typeof text !== "string") return false;
        return /[A-Z]{2}-\d{4}/.test(text);
      }
    fixed: |
      function isProductCode(text) {
        if (typeof text !== "string") return false;
        return /^[A-Z]{2}-(?!0000)\d{4}$/.test(text);
      }
    tests:
      - { call: 'isProductCode("AB-12345")', gives: false }
      - { call: 'isProductCode("AB-1234")', gives: true }
    hidden:
      - { call: 'isProductCode("AB-0000")', gives: false }
      - { call: 'isProductCode("XAB-1234")', gives: false }
      - { call: 'isProductCode("ZZ-0001")', gives: true }
      - { call: 'isProductCode(null)', gives: false }

- id: letter-template
  title: Dollar signs in a name garble the letter
  use: [editor, shallow-draft, one-approval, lost-runner, support-asks]
  with:
    path: src/letter.js
    report: A letter to the shop "Save$$" greets it as "Save$". Every [name] in the template should be replaced by the name exactly as typed, whatever characters it holds.
    source: |
      function fillName(template, name) {
        const slot = /\[name\]/g;
        return template.replace(slot, name);
      }
    fixed: |
      function fillName(template, name) {
        const slot = /\[name\]/g;
        return template.replace(slot, () => name);
      }
    shallow: |
      function fillName(template, name) {
        return template.replace("[name]", () => name);
      }
    tests:
      - { call: 'fillName("Dear [name]", "Save$$")', gives: 'Dear Save$$' }
      - { call: 'fillName("Hi [name]!", "Mira")', gives: 'Hi Mira!' }
    hidden:
      - { call: 'fillName("[name] and [name]", "A$&B")', gives: 'A$&B and A$&B' }
      - { call: 'fillName("To [name]", "[name] Ltd")', gives: 'To [name] Ltd' }
      - { call: 'fillName("Hello", "Mira")', gives: Hello }

- id: subscriber-check
  title: The same person can subscribe twice
  use: [editor, backport]
  with:
    branch: release-8
    path: src/subscribers.js
    report: I subscribed as mira@example.com and was let in again as Mira@Example.com. Addresses that differ only in case are the same subscriber, however they were stored.
    source: |
      function isSubscribed(list, address) {
        const wanted = address.trim();
        return list.some((entry) => entry === wanted);
      }
    fixed: |
      function isSubscribed(list, address) {
        const wanted = address.trim().toLowerCase();
        return list.some((entry) => entry.toLowerCase() === wanted);
      }
    tests:
      - { call: 'isSubscribed(["mira@example.com"], "Mira@Example.com")', gives: true }
      - { call: 'isSubscribed(["mira@example.com"], "tom@example.com")', gives: false }
    hidden:
      - { call: 'isSubscribed(["TOM@example.com"], "tom@example.com")', gives: true }
      - { call: 'isSubscribed(["tom@example.com"], " Tom@example.com ")', gives: true }
      - { call: 'isSubscribed(["atom@example.com"], "tom@example.com")', gives: false }

- id: file-extension
  title: A file with no extension shows its name as its type
  use: [editor, added-case]
  with:
    path: src/extension.js
    report: The file README is listed with the type "readme". The type is the lower-case text after the last dot, or an empty string when the name has no dot.
    detail: The endings .tar.gz and .tar.xz count as one type each, tar.gz and tar.xz.
    source: |
      function extension(name) {
        const dot = name.lastIndexOf(".");
        return name.slice(dot + 1).toLowerCase();
      }
    fixed: |
      function extension(name) {
        const found = name.toLowerCase().match(/\.(tar\.[gx]z|[^.]*)$/);
        return found ? found[1] : "";
      }
    tests:
      - { call: 'extension("README")', gives: '' }
      - { call: 'extension("photo.JPG")', gives: jpg }
    hidden:
      - { call: 'extension("backup.tar.gz")', gives: tar.gz }
      - { call: 'extension("site.v2.tar.xz")', gives: tar.xz }
      - { call: 'extension("notes.txt.gz")', gives: gz }
      - { call: 'extension("draft.")', gives: '' }
