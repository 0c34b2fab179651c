"""Prints figures and goals as Markdown."""

_goals = []


def table(title, figures):
    print(f"\n| {title} | CPU µs | Requests/s | p99 ms | MB |\n|{' --- |' * 5}")
    for target, each in figures.items():
        numbers = f"{each.cpu_us:,.0f} | {each.per_second:,.0f} | {each.p99_ms:.1f}"
        print(f"| {target.name} | {numbers} | {target.worker_megabytes():.0f} |", flush=True)


def goal(name, value, limit):
    _goals.append(f"| {name} | {limit} | {value:.2f} | {'met' if value <= limit else 'MISSED'} |")
    print(_goals[-1], flush=True)


def summary():
    print(f"\n| Goal | At most | Measured | |\n|{' --- |' * 4}", *_goals, sep="\n")
