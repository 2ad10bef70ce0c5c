fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut cells: Vec<i32> = text
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    let m = cells.drain(..2).next().unwrap() as usize;
    let mut queue: std::collections::VecDeque<usize> =
        (0..cells.len()).filter(|&at| cells[at] == 1).collect();
    let mut answer = 0;
    while let Some(at) = queue.pop_front() {
        answer = cells[at] - 1;
        for next in [at.wrapping_sub(1), at + 1, at.wrapping_sub(m), at + m] {
            if cells.get(next) == Some(&0) && (next / m == at / m || next % m == at % m) {
                cells[next] = cells[at] + 1;
                queue.push_back(next);
            }
        }
    }
    answer = if cells.contains(&0) { -1 } else { answer }; // leftovers
    println!("{answer}");
}
