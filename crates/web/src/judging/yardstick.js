// A loop whose time on a machine is known: see timing.rs.

const table = Array.from({ length: 100 }, () => Array(100).fill(0));
for (let step = 0; step < 50_000_000; step++) {
  table[step % 100][step % 97] += 1;
}
console.log(table[0][0]);
