- id: median-time
  title: The median response time is wrong
  use: [planner, owner-objects, lost-runner]
  with:
    path: src/median.js
    report: The median of 9, 10 and 200 is shown as 200. It should be the middle value by size, or the mean of the two middle values when the count is even.
    detail: A time of -1 marks a failed request and must be left out before the median is taken.
    source: |
      function median(times) {
        const sorted = [...times].sort();
        if (sorted.length === 0) return null;
        const mid = (sorted.length - 1) / 2;
        return (sorted[Math.floor(mid)] + sorted[Math.ceil(mid)]) / 2;
      }
    fixed: |
      function median(times) {
        const sorted = times.filter((t) => t !== -1).sort((a, b) => a - b);
        if (sorted.length === 0) return null;
        const mid = (sorted.length - 1) / 2;
        return (sorted[Math.floor(mid)] + sorted[Math.ceil(mid)]) / 2;
      }
    shallow: |
      function median(times) {
        const sorted = [...times].sort((a, b) => a - b);
        if (sorted.length === 0) return null;
        const mid = (sorted.length - 1) / 2;
        return (sorted[Math.floor(mid)] + sorted[Math.ceil(mid)]) / 2;
      }
    tests:
      - { call: 'median([9, 10, 200])', gives: 10 }
      - { call: 'median([3, 1, 2])', gives: 2 }
    hidden:
      - { call: 'median([-1, 30, -1, 100, 8])', gives: 30 }
      - { call: 'median([100, 20, 3, 40])', gives: 30 }
      - { call: 'median([])', gives: null }

- id: recent-posts
  title: Showing recent posts turns the archive upside down
  use: [planner, failing-draft, packager-asks]
  with:
    path: src/recent.js
    report: Each time the recent posts box is drawn, the archive flips its order. The box should get up to count posts, newest first, and the archive, which is oldest first, must stay as it was.
    source: |
      function recent(archive, count) {
        const newestFirst = archive.reverse();
        return newestFirst.slice(0, count);
      }
    fixed: |
      function recent(archive, count) {
        const newestFirst = [...archive].reverse();
        return newestFirst.slice(0, count);
      }
    hasty: |
      function recent(archive, count) {
        return archive.slice(0, count).reverse();
      }
    tests:
      - { call: '(() => { const a = [1, 2, 3]; recent(a, 2); return a; })()', gives: [1, 2, 3] }
      - { call: 'recent([1, 2, 3], 2)', gives: [3, 2] }
    hidden:
      - { call: 'recent([1, 2, 3], 0)', gives: [] }
      - { call: 'recent([1, 2], 5)', gives: [2, 1] }
      - { call: '(() => { const a = [1, 2, 3]; recent(a, 1); return recent(a, 1); })()', gives: [3] }

- id: clear-done-tasks
  title: Clearing finished tasks leaves some behind
  use: [planner, ask-owner, one-approval]
  with:
    path: src/tasks.js
    report: When two finished tasks are next to each other, Clear leaves one of them. It should remove the finished tasks from the same array, keep the order of the rest and return that array.
    detail: A task marked pinned (its pinned field is true) is never removed, even when it is finished.
    source: |
      function clearDone(tasks) {
        for (let i = 0; i < tasks.length; i++) {
          if (tasks[i].done) tasks.splice(i, 1);
        }
        return tasks;
      }
    fixed: |
      function clearDone(tasks) {
        for (let i = tasks.length - 1; i >= 0; i--) {
          if (tasks[i].done && !tasks[i].pinned) tasks.splice(i, 1);
        }
        return tasks;
      }
    tests:
      - { call: 'clearDone([{ id: 1, done: true }, { id: 2, done: true }, { id: 3 }])', gives: [{ id: 3 }] }
      - { call: 'clearDone([{ id: 1 }, { id: 2, done: true }])', gives: [{ id: 1 }] }
    hidden:
      - { call: 'clearDone([{ id: 1, done: true, pinned: true }, { id: 2, done: true }, { id: 3 }]).map((t) => t.id)', gives: [1, 3] }
      - { call: '(() => { const a = [{ done: true }, { done: true }]; return [clearDone(a) === a, a.length]; })()', gives: [true, 0] }
      - { call: 'clearDone([])', gives: [] }

- id: seat-map
  title: Booking one seat books it in every row
  use: [planner, shallow-draft, one-approval, support-asks]
  with:
    path: src/seats.js
    report: Booking a seat marks the same seat in all rows. The map should have the given rows and columns, with 1 only for the booked [row, column] pairs and 0 elsewhere, and changing a seat later must affect no other seat.
    source: |
      function seatMap(rows, columns, booked) {
        const map = Array(rows).fill(Array(columns).fill(0));
        for (const [r, c] of booked) map[r][c] = 1;
        return map;
      }
    fixed: |
      function seatMap(rows, columns, booked) {
        const map = Array.from({ length: rows }, () => Array(columns).fill(0));
        for (const [r, c] of booked) map[r][c] = 1;
        return map;
      }
    shallow: |
      function seatMap(rows, columns, booked) {
        const map = Array(rows).fill(Array(columns).fill(0));
        for (const [r, c] of booked) {
          map[r] = [...map[r]];
          map[r][c] = 1;
        }
        return map;
      }
    tests:
      - { call: 'seatMap(2, 2, [[0, 1]])', gives: [[0, 1], [0, 0]] }
      - { call: 'seatMap(1, 3, [[0, 0]])', gives: [[1, 0, 0]] }
    hidden:
      - { call: '(() => { const m = seatMap(2, 2, []); m[0][0] = 1; return m; })()', gives: [[1, 0], [0, 0]] }
      - { call: 'seatMap(3, 2, [[0, 0], [2, 1]])', gives: [[1, 0], [0, 0], [0, 1]] }
      - { call: 'seatMap(0, 4, [])', gives: [] }

- id: rolling-totals
  title: The chart of rolling totals lacks its last point
  use: [planner, all-frozen, packager-asks]
  with:
    path: src/rolling.js
    report: The rolling totals never include the newest value. There should be one total for each full run of size values in a row, and none if there are too few values.
    source: |
      function rollingTotals(values, size) {
        const totals = [];
        for (let i = 0; i < values.length - size; i++) {
          totals.push(values.slice(i, i + size).reduce((a, b) => a + b, 0));
        }
        return totals;
      }
    fixed: |
      function rollingTotals(values, size) {
        const totals = [];
        for (let i = 0; i <= values.length - size; i++) {
          totals.push(values.slice(i, i + size).reduce((a, b) => a + b, 0));
        }
        return totals;
      }
    tests:
      - { call: 'rollingTotals([1, 2, 3, 4], 2)', gives: [3, 5, 7] }
      - { call: 'rollingTotals([], 2)', gives: [] }
    hidden:
      - { call: 'rollingTotals([1, 2, 3], 3)', gives: [6] }
      - { call: 'rollingTotals([4, 5], 1)', gives: [4, 5] }
      - { call: 'rollingTotals([4, 5], 3)', gives: [] }

- id: next-departure
  title: Looking up the next bus freezes the app
  use: [planner, failing-draft, retargeted]
  with:
    path: src/departures.js
    report: The app hangs when I look for a bus later than the first one. Given sorted departure times, it should return the first at or after the time I ask for, or null if there is none.
    source: |
      function nextDeparture(times, now) {
        let low = 0, high = times.length;
        while (low < high) {
          const mid = Math.floor((low + high) / 2);
          if (times[mid] < now) low = mid;
          else high = mid;
        }
        return low < times.length ? times[low] : null;
      }
    fixed: |
      function nextDeparture(times, now) {
        let low = 0, high = times.length;
        while (low < high) {
          const mid = Math.floor((low + high) / 2);
          if (times[mid] < now) low = mid + 1;
          else high = mid;
        }
        return low < times.length ? times[low] : null;
      }
    hasty: |
      function nextDeparture(times, now) {
        let low = 0, high = times.length;
        while (low < high - 1) {
          const mid = Math.floor((low + high) / 2);
          if (times[mid] < now) low = mid;
          else high = mid;
        }
        return low < times.length ? times[low] : null;
      }
    tests:
      - { call: 'nextDeparture([600, 630, 700], 640)', gives: 700 }
      - { call: 'nextDeparture([600, 630, 700], 500)', gives: 600 }
    hidden:
      - { call: 'nextDeparture([600, 630, 700], 630)', gives: 630 }
      - { call: 'nextDeparture([600, 630, 700], 701)', gives: null }
      - { call: 'nextDeparture([], 5)', gives: null }

- id: daily-high
  title: Freezing days show a high of zero
  use: [planner, added-case]
  with:
    path: src/high.js
    report: On a day when every reading was below zero, the high is shown as 0. It should be the highest reading of the day.
    detail: The sensor writes 999 when it fails; such readings are ignored, and a day with no good reading has a high of null.
    source: |
      function dailyHigh(readings) {
        let high = 0;
        for (const value of readings) if (value > high) high = value;
        return high;
      }
    fixed: |
      function dailyHigh(readings) {
        const good = readings.filter((value) => value !== 999);
        return good.length ? Math.max(...good) : null;
      }
    tests:
      - { call: 'dailyHigh([-8, -3, -5])', gives: -3 }
      - { call: 'dailyHigh([2, 11, 7])', gives: 11 }
    hidden:
      - { call: 'dailyHigh([-4, 999, -2])', gives: -2 }
      - { call: 'dailyHigh([999])', gives: null }
      - { call: 'dailyHigh([])', gives: null }
      - { call: 'dailyHigh([-1, 0, -6])', gives: 0 }

- id: page-selection
  title: Only the first page in a print list is read correctly
  use: [planner, owner-merges]
  with:
    path: src/selection.js
    report: Asking to print pages "10,11,12" gives 10 and then nonsense. Each item between commas should become its decimal number, in the order given; spaces around items are allowed and blank text gives an empty list.
    source: |
      function selectedPages(text) {
        if (text.trim() === "") return [];
        return text.split(",").map(parseInt);
      }
    fixed: |
      function selectedPages(text) {
        if (text.trim() === "") return [];
        return text.split(",").map((item) => parseInt(item, 10));
      }
    tests:
      - { call: 'selectedPages("10,11,12")', gives: [10, 11, 12] }
      - { call: 'selectedPages("7")', gives: [7] }
    hidden:
      - { call: 'selectedPages(" ")', gives: [] }
      - { call: 'selectedPages("9, 08 ,3")', gives: [9, 8, 3] }
      - { call: 'selectedPages("2,2,100")', gives: [2, 2, 100] }

- id: free-room
  title: The room finder never finds a room
  use: [planner, sound-draft, main-frozen, support-asks]
  with:
    path: src/rooms.js
    report: The finder says no room is free even when several are. It should return the name of the first room in the list that is not busy and has at least the seats asked for, or null if there is none.
    source: |
      function findRoom(rooms, seats) {
        rooms.forEach((room) => {
          if (!room.busy && room.seats >= seats) return room.name;
        });
        return null;
      }
    fixed: |
      function findRoom(rooms, seats) {
        for (const room of rooms) {
          if (!room.busy && room.seats >= seats) return room.name;
        }
        return null;
      }
    tests:
      - { call: 'findRoom([{ name: "Elm", seats: 2 }, { name: "Oak", seats: 8 }], 4)', gives: Oak }
      - { call: 'findRoom([{ name: "Elm", seats: 2 }], 4)', gives: null }
    hidden:
      - { call: 'findRoom([{ name: "Elm", seats: 9 }, { name: "Oak", seats: 4 }], 4)', gives: Elm }
      - { call: 'findRoom([{ name: "Elm", seats: 9, busy: true }, { name: "Oak", seats: 4 }], 4)', gives: Oak }
      - { call: 'findRoom([], 1)', gives: null }

- id: contact-merge
  title: Merging address books keeps duplicate contacts
  use: [planner, ask-owner, backport]
  with:
    branch: release-8
    path: src/contacts.js
    report: After a merge, contacts that were in both books appear twice. There should be one contact for each id, in the order in which the ids first appear.
    detail: When two contacts share an id, keep the one with the higher rev field, or the earlier one if their revs are equal.
    source: |
      function mergeContacts(mine, theirs) {
        const all = [...mine, ...theirs];
        return [...new Set(all)];
      }
    fixed: |
      function mergeContacts(mine, theirs) {
        const byId = new Map();
        for (const contact of [...mine, ...theirs]) {
          const kept = byId.get(contact.id);
          if (!kept || contact.rev > kept.rev) byId.set(contact.id, contact);
        }
        return [...byId.values()];
      }
    tests:
      - { call: 'mergeContacts([{ id: 1, rev: 1 }], [{ id: 1, rev: 1 }]).length', gives: 1 }
      - { call: 'mergeContacts([{ id: 2, rev: 1 }], [{ id: 1, rev: 1 }]).map((c) => c.id)', gives: [2, 1] }
    hidden:
      - { call: 'mergeContacts([{ id: 5, rev: 1 }, { id: 2, rev: 4 }], [{ id: 2, rev: 3 }, { id: 5, rev: 2 }])', gives: [{ id: 5, rev: 2 }, { id: 2, rev: 4 }] }
      - { call: 'mergeContacts([{ id: 1, rev: 2, name: "Mira" }], [{ id: 1, rev: 2, name: "M" }]).map((c) => c.name)', gives: [Mira] }
      - { call: 'mergeContacts([], [])', gives: [] }
