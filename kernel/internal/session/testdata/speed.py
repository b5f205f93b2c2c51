"""Measures one kernel through jupyter_client. BenchmarkBesideIPykernel runs it.

Usage: speed.py KERNEL ASSIGNMENT, where ASSIGNMENT is a cell such as "x{0} = {0}".
It prints a JSON object from units to figures.
"""

import json
import sys
from statistics import median
from time import perf_counter, sleep

import zmq
from jupyter_client.manager import KernelManager, start_new_kernel

LAUNCHES, CELLS, SAMPLE = 5, 5000, 300
TRIVIAL = "1 + 1"


def round_trip(client, code):
    """Returns the milliseconds until both the reply and the idle status have come."""
    start = perf_counter()
    request = client.execute(code)
    while True:
        message = client.get_iopub_msg(timeout=60)
        if message["parent_header"].get("msg_id") == request and message["content"].get("execution_state") == "idle":
            break
    while (reply := client.get_shell_msg(timeout=60))["parent_header"]["msg_id"] != request:
        pass
    elapsed = perf_counter() - start
    if reply["content"]["status"] != "ok":
        sys.exit(f"{code}: {reply['content']}")
    return 1000 * elapsed


def memory(manager):
    """Returns the resident memory, and the part of it that is not shared pages of files. Needs Linux."""
    with open(f"/proc/{manager.provisioner.pid}/status") as status:
        fields = dict(line.split(":", 1) for line in status)
    return {unit: int(fields[name].split()[0]) / 1024 for unit, name in [("idle-MiB", "VmRSS"), ("idle-own-MiB", "RssAnon")]}


def eager_launch(kernel):
    """Returns the milliseconds from launch to a cell's reply, for a client that never sleeps.

    start_new_kernel tries to connect every 100 to 200 ms, and then waits for 200 ms of silence.
    """
    start = perf_counter()
    manager = KernelManager(kernel_name=kernel)
    manager.start_kernel()
    client = manager.client()
    try:
        client.context.setsockopt(zmq.RECONNECT_IVL, 2)
        client.start_channels()
        reply = client.execute(TRIVIAL, reply=True, timeout=60)
        if reply["content"]["status"] != "ok":
            sys.exit(f"{TRIVIAL}: {reply['content']}")
        return 1000 * (perf_counter() - start)
    finally:
        client.stop_channels()
        manager.shutdown_kernel()


def main(kernel, assignment):
    launches, figures = [], {}
    for launch in range(LAUNCHES):
        start = perf_counter()
        manager, client = start_new_kernel(kernel_name=kernel)
        try:
            round_trip(client, TRIVIAL)
            launches.append(1000 * (perf_counter() - start))
            if launch == 0:
                sleep(1)
                figures |= memory(manager)
                figures["trivial-ms"] = median(round_trip(client, TRIVIAL) for _ in range(SAMPLE))
            elif launch == 1:
                times = [round_trip(client, assignment.format(n)) for n in range(CELLS)]
                figures["first-cells-ms"] = median(times[:SAMPLE])
                figures["last-cells-ms"] = median(times[-SAMPLE:])
        finally:
            client.stop_channels()
            manager.shutdown_kernel()
    figures["eager-launch-ms"] = median(eager_launch(kernel) for _ in range(LAUNCHES))
    json.dump(figures | {"launch-ms": median(launches)}, sys.stdout)


main(*sys.argv[1:])
