"""The steps from the gradients of a block's results to those of its inputs."""

from __future__ import annotations

import functools

from mlir import ir

from attnc.dialects import grad, norm
from attnc.expansions.block.forward import Forward
from attnc.expansions.block.named import split
from attnc.ir import emit, slices
from attnc.ir.structured import emit_empty


class Backward(Forward):
    def d_summed(self) -> ir.Value:
        return self._norm_gradients[0] if self.op.norm == "post" else self["d_out"]

    def d_projected(self) -> ir.Value:
        return self.dropped(self["d_summed"], self.data)

    def d_linear_bias(self) -> ir.Value:
        return self._over_tokens(self.of("d_projected"))

    def d_linear_weight(self) -> ir.Value:
        gain = self.op.real("attn_gain", 1.0)
        return self.matmul("hde", self.of("heads"), self.of("d_projected"), gain)

    def d_heads(self) -> ir.Value:
        gain = self.op.real("attn_gain", 1.0)
        total = self.matmul("blhd", self.of("d_projected"), self.of("linear_weight"), gain)
        return self.added("blhd", self.data, (total, "blhd"))

    def d_mask(self) -> ir.Value:
        self.op.require(self.has("mask"), "needs the operand 'mask' for what it gives")
        return self._attention_gradients[3]

    def d_cache(self) -> ir.Value:
        self.op.require(self.has("cache"), "needs the operand 'cache' for what it gives")
        whole = emit_empty(self.shape("tbhpd"), self.data)
        for number in range(2):
            parts = self._of_keys(number, (0, self.sizes["p"], 1), "bhpd")
            whole = self._fill((whole, "tbhpd"), "t", number, parts)
        return whole

    def d_qkv(self) -> ir.Value:
        whole = emit_empty(self.shape("blchd"), self.data)
        for number in range(3):
            parts = [(self._attention_gradients[number], "blhd")]
            if number and self.has("cache"):
                parts = self._of_keys(number - 1, (self.sizes["p"], self.sizes["l"], 1), "bhld")
            whole = self._fill((whole, "blchd"), "c", number, parts)
        return whole

    def d_qkv_bias(self) -> ir.Value:
        return self._over_tokens(self.of("d_qkv"))

    def d_qkv_weight(self) -> ir.Value:
        return self.matmul(split(self.op.axes("qkv_weight")), self.of("d_qkv"), self.of("normed"))

    def d_normed(self) -> ir.Value:
        return self.matmul("ble", self.of("d_qkv"), self.of("qkv_weight"))

    def d_norm_scale(self) -> ir.Value:
        return self._over_tokens((self._norm_gradients[1], "ble"))

    def d_norm_bias(self) -> ir.Value:
        return self._over_tokens((self._after_norm, "ble"))

    def d_x(self) -> ir.Value:
        if self.op.norm == "pre":
            return self._norm_gradients[0]
        residual = [self.of("d_summed")] if self.op.has("residual") else []
        return self.added("ble", self.data, self.of("d_normed"), *residual)

    @functools.cached_property
    def _after_norm(self) -> ir.Value:
        """The gradient of the norm's result."""
        self.op.require(self.op.norm, "has no norm to give the gradients of")
        if self.op.norm == "post":
            return self["d_out"]
        return self.added("ble", self.data, self.of("d_normed"))

    @functools.cached_property
    def _norm_gradients(self) -> list[ir.Value]:
        is_first = self.op.norm == "pre"
        x = self["x" if is_first else "summed"]
        results = norm.LayerNormGrad.of(
            x=x,
            outs=[x.type] * (1 + ("d_norm_scale" in self.op.given)),
            epsilon=self.epsilon,
            d_result=self._after_norm,
            scale=self.get("norm_scale"),
            addend=self["d_summed"] if is_first and self.op.has("residual") else None,
        ).outs
        return [self.checked(result, "ble") for result in results]

    @functools.cached_property
    def _attention_gradients(self) -> list[ir.Value]:
        """Of query, key, value, and the mask if that is asked for."""
        saved = {"out": self["heads"], "lse": self["lse"], "d_out": self["d_heads"]}
        wanted = ["query", "key", "value", *["mask"] * ("d_mask" in self.op.given)]
        forward = self.attention(with_lse=True)
        results = grad.AttentionGrad.of_forward(forward, wanted, **saved).gradients
        forward.op.erase()
        return results

    def _of_keys(self, number: int, keys: slices.Range, axes: str) -> list[tuple[ir.Value, str]]:
        """The parts of the gradient of some keys (number 0) or values in the new cache."""
        wholes = [self._attention_gradients[1 + number]]
        if self.has("d_new_cache"):
            wholes.append(self.pick(self.of("d_new_cache"), "t", number))
        return [(self.cut((x, "bhkd"), k=keys), axes) for x in wholes]

    def _fill(
        self, whole: tuple[ir.Value, str], axis: str, number: int, parts: list[tuple[ir.Value, str]]
    ) -> ir.Value:
        """Write the sum of the parts at one index along an axis."""
        total = self.added(whole[1].replace(axis, ""), self.data, *parts)
        return self.put(total, whole, **{axis: (number, 1, 1)})

    def _over_tokens(self, terms: tuple[ir.Value, str]) -> ir.Value:
        """A sum over the batch and the length, as a matmul with ones."""
        return self.matmul(terms[1][2:], (self._ones, "bl"), terms)

    @functools.cached_property
    def _ones(self) -> ir.Value:
        return self.each("bl", self.data, lambda: emit.constant(1.0, self.wide))
