"""The `soup` command, with a cap in MiB on its memory as its first argument.

It cannot call out: no input of the sweep's should make it try.
"""

import resource
import runpy
import socket
import sys


def refuse(address, *others, **options):
    raise RuntimeError(f"The server tried to call {address}.")


resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv.pop(1)) * 2**20,) * 2)
# httpx and urllib both connect through this.
socket.create_connection = refuse
runpy.run_module("soup", run_name="__main__", alter_sys=True)
