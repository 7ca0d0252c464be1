"""Refuses the keywords of an attention call that attnc does not understand.

Models pass on to attention every keyword that no layer took. Most are bookkeeping, but some say
which keys to attend to, and ignoring one of those would give wrong numbers with no error.
"""

from __future__ import annotations

from typing import Any

# A model acts on these outside attention, or not at all.
_HARMLESS = frozenset(
    [
        # What the model returns.
        *("return_dict", "return_dict_in_generate", "logits_to_keep", "output_hidden_states"),
        *("output_router_logits", "tie_last_hidden_states"),
        *("debug_io", "debug_io_dir", "prune_layers"),
        # The loss.
        *("labels", "shift_labels", "ignore_index", "num_items_in_batch", "return_loss"),
        # The cache, which the layer has updated by now, and generation.
        *("use_cache", "cache", "cache_position", "cache_params", "past_key_values"),
        *("is_first_iteration", "next_sequence_length"),
        # Sizes for the launch of a packed kernel, which attnc's does not need.
        *("max_length_q", "max_length_k", "max_seqlen"),
        # What tokenizers give.
        *("input_ids", "token_type_ids", "special_tokens_mask", "offset_mapping", "length"),
        *("overflow_to_sample_mapping", "assistant_masks"),
        # Inputs of other layers.
        *("inputs_embeds", "position_embeddings", "encoder_outputs", "encoder_hidden_states"),
        *("encoder_attention_mask", "decoder_input_ids", "decoder_inputs_embeds"),
        *("decoder_attention_mask", "decoder_position_ids", "cross_attention_gate"),
        *("image_attention_mask", "shared_kv_states", "deepstack_visual_embeds"),
        *("visual_pos_masks", "moshi_delay_pattern_mask", "user_delay_pattern_mask"),
        *("blank_user_audio_codes", "kwargs_depth_decoder", "acoustic_tokenizer_chunk_size"),
        # What processors give for images, video and sound, and how towers treat it.
        *("pixel_values", "pixel_values_videos", "pixel_mask", "pixel_attention_mask"),
        *("image_sizes", "image_rows", "image_cols", "rows", "cols", "num_crops", "num_tiles"),
        *("grid_thw", "image_grid_thw", "video_grid_thw", "second_per_grid_ts"),
        *("video_second_per_grid", "video_metadata", "num_soft_tokens_per_image"),
        *("mm_token_type_ids", "moe_mm_token_type_ids", "text_replacement_offsets"),
        *("input_features", "input_features_mask", "input_values", "feature_attention_mask"),
        *("vision_feature_layer", "vision_feature_select_strategy", "vision_aspect_ratio"),
        *("interpolate_pos_encoding", "mm_encoder_outputs"),
    ]
)
# What a step of continuous batching adds.
_OF_STEPS = frozenset(
    [
        *("block_table", "k_cache", "v_cache", "read_index", "write_index"),
        *("logits_indices", "logits_processor_args"),
    ]
)


def refuse_unknown(keywords: dict[str, Any], is_step: bool) -> None:
    """`keywords` are those that the attention function has no parameter for."""
    for name, value in keywords.items():
        if value is None or name in _HARMLESS or (is_step and name in _OF_STEPS):
            continue
        if name == "output_attentions":
            if value:
                raise ValueError(
                    "attnc never forms the attention weights; for output_attentions=True, use "
                    "attn_implementation='eager'"
                )
        else:
            raise NotImplementedError(
                f"attention got the keyword '{name}', which attnc does not understand and which "
                "could change the result. If you passed it to the model, leave it out; otherwise "
                "use attn_implementation='eager'"
            )
