#!/usr/bin/env python3
"""Prints the table in docs/performance.md. With a plain event log as argument, only the rows for that log.

DuckDB's CLI is taken from the PATH, or fetched with micromamba. The History Server is timed if spark-class is on the PATH.
"""

import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
HEADROOM, TOOL, EMPTY_WINDOW = (ROOT / "build/bin" / name for name in ("headroom", "bench_tool", "empty_window"))
SAMPLE = ROOT / "resources/samples/orders-daily/logs.tar.zst"
RUNS = 3
SKEW_QUERY = """
with tasks as (
  select "Stage ID" as stage, "Task Metrics"."Input Metrics"."Bytes Read" as from_files,
         "Task Metrics"."Shuffle Read Metrics" as shuffle
  from read_json('{path}', format = 'newline_delimited', compression = '{codec}', columns = {{
    "Event": 'text', "Stage ID": 'integer',
    "Task Metrics": 'struct("Input Metrics" struct("Bytes Read" bigint),
                            "Shuffle Read Metrics" struct("Local Bytes Read" bigint, "Remote Bytes Read" bigint))'}})
  where "Event" = 'SparkListenerTaskEnd')
select stage, median(bytes), max(bytes)
from (select stage, from_files + shuffle."Local Bytes Read" + shuffle."Remote Bytes Read" as bytes from tasks)
group by stage"""

Word = str | int | Path


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.mib:.0f} MiB"


def cost(*command: Word) -> Cost:
    runs = []
    for _ in range(RUNS):
        start = time.perf_counter()
        # Into a file, because grep stops at its first match when it writes to /dev/null.
        with tempfile.TemporaryFile() as output:
            _, status, usage = os.wait4(subprocess.Popen(list(map(str, command)), stdout=output).pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit(f"failed: {command}")
        runs.append(Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return statistics.median_low(runs)


def diagnose(path: Path) -> Cost:
    return cost(HEADROOM, "diagnose", "--json", path)


def write(path: Path, *command: Word) -> Path:
    with path.open("ab") as file:
        subprocess.run(list(map(str, command)), stdout=file, check=True)
    return path


def row(work: str, measured: object, beside: str = "") -> None:
    print(f"| {work} | {measured} | {beside} |", flush=True)


def share(ours: float, name: str, theirs: float) -> str:
    return f"{ours / theirs:.1f} times {name} ({theirs:.2f} s)"


def rate(path: Path, spent: Cost) -> str:
    return f"{path.stat().st_size / 1e9 / spent.seconds:.1f} GB/s"


def duckdb(log: Path, codec: str) -> float:
    prefix = ROOT / "build-duckdb"
    program = shutil.which("duckdb") or prefix / "bin/duckdb"
    if not Path(program).exists():
        if not shutil.which("micromamba"):
            sys.exit("The benchmark needs duckdb on the PATH, or micromamba to fetch it from conda-forge.")
        subprocess.run(["micromamba", "create", "-yq", "-p", prefix, "-c", "conda-forge", "duckdb-cli"], check=True)
    return cost(program, "-c", SKEW_QUERY.format(path=str(log).replace("'", "''"), codec=codec)).seconds


def history_server(log: Path, work: Path) -> float:
    """Seconds to the first list of stages, once the server is up."""
    (work / "history").mkdir()
    (work / "history/app").symlink_to(log)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = f"-Dspark.history.ui.port={port} -Dspark.history.fs.logDirectory={work / 'history'}"
    environment = os.environ | {"SPARK_LOCAL_IP": "127.0.0.1", "SPARK_DAEMON_MEMORY": "4g", "SPARK_HISTORY_OPTS": settings}
    # A Spark from conda brings its own Java and Python, which must come first.
    environment["PATH"] = f"{Path(shutil.which('spark-class') or '').parent}:{environment['PATH']}"
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    address = f"http://127.0.0.1:{port}/api/v1/applications"
    with (work / "history.log").open("w") as output:
        command = ["spark-class", "org.apache.spark.deploy.history.HistoryServer"]
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and server.poll() is None:
            try:
                application = json.load(fetch(address))[0]["id"]
            except (OSError, IndexError):
                time.sleep(0.5)
                continue
            start = time.perf_counter()
            fetch(f"{address}/{application}/stages").read()
            return time.perf_counter() - start
        sys.exit(f"The History Server did not list the log:\n{(work / 'history.log').read_text()[-2000:]}")
    finally:
        server.kill()


def formats(log: Path, work: Path) -> Cost:
    plain = diagnose(log)
    beside = f"{rate(log, plain)}; {duckdb(log, 'uncompressed') / plain.seconds:.1f} times as fast as DuckDB"
    if shutil.which("spark-class"):
        beside += f", {history_server(log, work) / plain.seconds:.0f} times the History Server"
    row(f"`diagnose`, {log.stat().st_size / 1e9:.2f} GB plain", plain, beside)

    packed = write(work / "log.zstd", TOOL, "encode", "zstd", log)
    spent = diagnose(packed)
    row("zstd", spent, f"{duckdb(packed, 'zstd') / spent.seconds:.1f} times as fast as DuckDB")

    forms = {codec: write(work / f"log.{codec}", TOOL, "encode", codec, log) for codec in ("lz4", "snappy", "lzf")}
    forms["gzip"] = write(work / "log.gz", "gzip", "-1c", log)
    forms["zip"] = work / "log.zip"
    subprocess.run(["zip", "-1qj", forms["zip"], log], check=True)
    forms["Rolling folder"] = rolling = work / "eventlog_v2_app"
    rolling.mkdir()
    split = ["split", "-C128M", "--numeric-suffixes=1", "--additional-suffix=_app"]
    subprocess.run([*split, str(log), str(rolling / "events_")], check=True)
    for name, path in forms.items():
        spent, decoding = diagnose(path), cost(TOOL, "decode", path).seconds
        row(name, spent, share(spent.seconds, *max(("plain", plain.seconds), ("decoding", decoding), key=lambda x: x[1])))
    shutil.rmtree(rolling)
    return plain


def frames(name: str, path: Path) -> None:
    lines = subprocess.check_output([TOOL, "frames", path], text=True).splitlines()
    times = {gesture: (float(usual), float(worst)) for gesture, usual, worst in map(str.split, lines)}
    longest = max(worst for _, worst in times.values())
    # A view that this log leaves empty paints nothing.
    painted = {gesture: usual for gesture, (usual, _) in times.items() if gesture != "load" and usual >= 0.5}
    listed = ", ".join(f"{gesture} {usual:.0f}" for gesture, usual in painted.items())
    row(f"Frames at the 95th percentile, {name}", f"{listed} ms", f"longest stall {longest:.0f} ms")


def launches(log: Path, plain: Cost) -> None:
    small, large = cost(TOOL, "launch", SAMPLE), cost(TOOL, "launch", log)
    row("Launch to the verdict, `orders-daily`", small, share(small.seconds, "an empty plot", cost(EMPTY_WINDOW).seconds))
    row("The same, plain log", large, share(large.seconds, "`diagnose` plus launch", plain.seconds + small.seconds))


def shapes(work: Path) -> None:
    for name, shape in {
        "A million tasks": (500, 2000, 200, 0, 0),
        "One stage of 200,000 tasks": (1, 200_000, 1000, 0, 0),
        "20,000 stages": (20_000, 4, 8, 0, 0),
        "50,000 failures": (10, 10_000, 50, 2, 0),
        "Mostly plans": (300, 4, 8, 0, 2000),
    }.items():
        log = write(work / "shape", TOOL, "make", "events", 1, *shape)
        spent = diagnose(log)
        row(name, spent, rate(log, spent))
        frames(name.lower(), log)
        log.unlink()


def driver_log(work: Path) -> None:
    log = write(work / "driver.log", TOOL, "make", "text", 1, 1700, 2000, 200, 1000, 0)
    spent, grep = diagnose(log), cost("grep", "-c", "OutOfMemoryError", log).seconds
    row(f"{log.stat().st_size / 1e9:.1f} GB driver log", spent, share(spent.seconds, "`grep -c`", grep))
    _, search = map(float, subprocess.check_output([TOOL, "search", log, "OutOfMemoryError"]).split())
    row("A search in it", f"{search:.2f} s", share(search, "`grep -c`", grep))
    log.unlink()


def many_logs(work: Path) -> None:
    (work / "many").mkdir()
    spent = []
    for numbers in (range(1, 501), range(501, 5001)):
        for number in numbers:
            write(work / f"many/app-{number}", TOOL, "make", "events", number, 3, 10, 4, 0, 0)
        spent.append(cost(HEADROOM, "history", "--json", work / "many"))
    row("`history` of 5,000 runs", spent[1], share(spent[1].seconds, "500 runs", spent[0].seconds))


def main() -> None:
    print("| Work | Measured | Beside |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        os.environ.update(XDG_RUNTIME_DIR=folder, XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
        given = [Path(argument).resolve() for argument in sys.argv[1:]]
        log = given[0] if given else write(work / "log", TOOL, "make", "events", 1, 100, 2000, 50, 0, 0)
        launches(log, formats(log, work))
        frames("plain log", log)
        if not given:
            shapes(work)
            driver_log(work)
            many_logs(work)


if __name__ == "__main__":
    main()
