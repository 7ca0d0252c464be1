"""A rank's link to the others, through a process group."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

_FIRST_TAG = 0x617474  # Well away from the tags of a program's own messages.


class Transport:
    """Ranks are the group's own. `device` is one whose tensors it can carry."""

    rank: int
    size: int
    device: torch.device

    def check(self, device: torch.device) -> None:
        """Refuse a device whose tensors it cannot carry."""

    def send(self, buffer: Tensor, channel: int) -> Callable[[], Tensor]:
        """Start sending to the next rank. The result waits for what the one before has sent."""
        raise NotImplementedError

    def gather(self, buffer: Tensor) -> list[Tensor]:
        """Each rank's buffer."""
        raise NotImplementedError

    def all_reduce(self, buffer: Tensor) -> None:
        """Replace each rank's buffer by their sum."""
        raise NotImplementedError


def transport_for(group: Any, tensor: Any) -> Transport:
    if isinstance(group, Transport):
        return group
    if dist.is_available() and group is not None and not isinstance(group, dist.ProcessGroup):
        if isinstance(group, int) and group == dist.GroupMember.NON_GROUP_MEMBER:
            raise ValueError(f"this process, rank {dist.get_rank()}, is not in the group")
        raise TypeError(f"group must be a process group or None, got {type(group).__name__}")
    if not dist.is_available() or not dist.is_initialized():
        raise RuntimeError(
            "this call needs torch.distributed: start the program with torchrun, and call "
            "torch.distributed.init_process_group() first"
        )
    return _Group(dist.group.WORLD if group is None else group, tensor)


class _Group(Transport):
    def __init__(self, group: dist.ProcessGroup, tensor: Any) -> None:
        self.group, self.rank, self.size = group, dist.get_rank(group), dist.get_world_size(group)
        self.backends = dict(x.split(":") for x in dist.get_backend_config(group).split(","))
        if "cpu" in self.backends:
            self.device = torch.device("cpu")
        else:
            self.device = tensor.device if getattr(tensor, "is_cuda", 0) else torch.device("cuda")

    def check(self, device: torch.device) -> None:
        if device.type not in self.backends:
            names = " or ".join(self.backends)
            raise ValueError(f"the group carries {names} tensors, but these are on {device}")

    def _carried(self, buffer: Tensor) -> Tensor:
        """gloo can send only from the host's memory."""
        return buffer.cpu() if self.backends[buffer.device.type] == "gloo" else buffer

    def send(self, buffer: Tensor, channel: int) -> Callable[[], Tensor]:
        if not buffer.numel():
            return lambda: buffer
        sent, device = self._carried(buffer), buffer.device
        received = torch.empty_like(sent)
        both = [
            dist.P2POp(
                start,
                tensor,
                group=self.group,
                tag=_FIRST_TAG + channel,
                group_peer=(self.rank + offset) % self.size,
            )
            for start, tensor, offset in ((dist.irecv, received, -1), (dist.isend, sent, 1))
        ]
        with self._explained():
            pending = dist.batch_isend_irecv(both)

        def wait() -> Tensor:
            with self._explained():
                for work in pending:
                    work.wait()
            return both[0].tensor.to(device)  # Until now, `both` has kept what is sent alive.

        return wait

    def gather(self, buffer: Tensor) -> list[Tensor]:
        sent = self._carried(buffer)
        received = [torch.empty_like(sent) for _ in range(self.size)]
        with self._explained():
            dist.all_gather(received, sent, self.group)
        return [x.to(buffer.device) for x in received]

    def all_reduce(self, buffer: Tensor) -> None:
        with self._explained():
            dist.all_reduce(buffer, group=self.group)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as failure:
            raise dist.DistError(
                f"rank {self.rank} of the group lost another, which has died, failed or not made "
                f"this call: {failure}"
            ) from failure
