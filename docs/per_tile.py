"""A maze solver with the commonest mistake, to try `day16 diagnose` and `day16 shrink` on."""

import heapq
import sys

rows = sys.stdin.read().split()
y = next(y for y, row in enumerate(rows) if "S" in row)
queue = [(0, rows[y].index("S"), y, 1, 0)]
visited = set()

while queue:
    score, x, y, dx, dy = heapq.heappop(queue)
    if rows[y][x] == "E":
        print(score)
        break
    if rows[y][x] == "#" or (x, y) in visited:  # The mistake: this should be (x, y, dx, dy).
        continue
    visited.add((x, y))
    for dx, dy, price in (dx, dy, 1), (dy, dx, 1001), (-dy, -dx, 1001), (-dx, -dy, 2001):
        heapq.heappush(queue, (score + price, x + dx, y + dy, dx, dy))
