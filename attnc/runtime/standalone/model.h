#ifndef ATTNC_MODEL_H
#define ATTNC_MODEL_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#define ATTNC_SYMBOL(name) __asm__("_" name)
#else
#define ATTNC_SYMBOL(name) __asm__(name)
#endif

/* CONSTANTS */

/* An array in row-major order, with no gaps, in the memory of the model's device.
   An input that is a number has no sizes, and its data is an int64_t or a double on the host. */
typedef struct {
  void *data;
  size_t bytes; /* How many there are at `data`. */
  int64_t sizes[ATTNC_MAX_RANK];
} attnc_array;

/* What an input, a weight or an output is. A size of -1 is any. */
typedef struct {
  const char *dtype;
  int element_bytes, rank, is_number;
  const int64_t *sizes;
  size_t offset; /* Of a weight, among all the weights. */
} attnc_type;

typedef struct {
  const char *name;
  int shared_bytes;
} attnc_kernel;

typedef struct attnc_model attnc_model;

/* Each of these, and of the functions below, returns NULL or what went wrong. */
typedef struct {
  const char *(*open)(attnc_model *);
  void (*close)(attnc_model *);
  const char *(*allocate)(attnc_model *, void **, size_t);
  void (*release)(void *);
  const char *(*copy)(attnc_model *, void *, const void *, size_t, int to_host);
  const char *(*failure)(attnc_model *, const char *, int);
} attnc_device;

/* What the object file holds. */
typedef struct {
  const attnc_device *device;
  void (*start)(void), (*entry)(int64_t *);
  int input_count, weight_count, output_count, kernel_count, fault_count;
  const attnc_type *inputs, *weights, *outputs;
  const char *const *messages, *const *faults;
  const attnc_kernel *kernels;
  const char *ptx, *weight_data;
  size_t weight_bytes;
  int uses_amx;
} attnc_program;

/* A program that is ready to run. It serves one thread, and one stream, at a time. */
struct attnc_model {
  const attnc_program *program;
  int64_t processors; /* The CPU's threads, which you may change, or the GPU's multiprocessors. */
  void *stream;       /* A CUstream, which you may set. */
  int64_t dependent_launch;
  void *weights, *workspace, *control, *library, **kernels;
  size_t workspace_bytes;
  char message[512];
};

static inline void attnc_close(attnc_model *model) {
  if (model->workspace) model->program->device->release(model->workspace);
  model->workspace = NULL, model->workspace_bytes = 0;
  model->program->device->close(model);
}

static inline const char *attnc_open(attnc_model *model, const attnc_program *program) {
  const char *error;
  memset(model, 0, sizeof *model);
  model->program = program;
  if ((error = program->device->open(model))) attnc_close(model);
  return error;
}

static inline const char *attnc_allocate(attnc_model *model, attnc_array *array, size_t bytes) {
  array->data = NULL, array->bytes = bytes;
  return model->program->device->allocate(model, &array->data, bytes ? bytes : 1);
}

static inline void attnc_free(attnc_model *model, attnc_array *array) {
  if (array->data) model->program->device->release(array->data);
  array->data = NULL, array->bytes = 0;
}

/* These copy all of an array's bytes, from the host or to it, and wait until that is done. */
static inline const char *attnc_write(attnc_model *model, attnc_array *to, const void *from) {
  return model->program->device->copy(model, to->data, from, to->bytes, 0);
}

static inline const char *attnc_read(attnc_model *model, void *to, const attnc_array *from) {
  return model->program->device->copy(model, to, from->data, from->bytes, 1);
}

/* The bytes of an array of this type and these sizes, or SIZE_MAX if there can be no such array. */
static inline size_t attnc_bytes(const attnc_type *type, const int64_t *sizes) {
  size_t bytes = (size_t)type->element_bytes;
  for (int axis = 0; axis < type->rank; axis++)
    if (sizes[axis] < 0 || __builtin_mul_overflow(bytes, sizes[axis], &bytes)) return SIZE_MAX;
  return bytes;
}

/* The rest is how attnc_run fills in the frame of words that the compiled code takes. */

static inline int64_t *attnc_describe(int64_t *words, const attnc_type *type, const void *data,
                                      const int64_t *sizes) {
  int64_t stride = 1;
  words[ATTNC_DESCRIPTOR_LIMIT] = -1;
  words[ATTNC_DESCRIPTOR_ADDRESS] = (int64_t)(intptr_t)data;
  words += ATTNC_DESCRIPTOR_SIZES;
  for (int axis = type->rank - 1; axis >= 0; stride *= sizes[axis--])
    words[axis] = sizes[axis], words[type->rank + axis] = stride;
  return words + 2 * type->rank;
}

static inline size_t attnc_words(const attnc_type *types, int count) {
  size_t words = 0;
  for (int i = 0; i < count; i++)
    words += types[i].is_number ? 1 : (size_t)(ATTNC_DESCRIPTOR_SIZES + 2 * types[i].rank);
  return words;
}

static inline const char *attnc_check_inputs(attnc_model *model, const attnc_array *inputs) {
  for (int i = 0; i < model->program->input_count; i++) {
    const attnc_type *type = &model->program->inputs[i];
    size_t bytes = attnc_bytes(type, inputs[i].sizes);
    for (int axis = 0; axis < type->rank; axis++)
      if (type->sizes[axis] >= 0 && type->sizes[axis] != inputs[i].sizes[axis]) {
        snprintf(model->message, sizeof model->message, "axis %d of input %d must be %lld, got %lld",
                 axis, i, (long long)type->sizes[axis], (long long)inputs[i].sizes[axis]);
        return model->message;
      }
    if (bytes == SIZE_MAX || bytes > inputs[i].bytes || (bytes && !inputs[i].data)) {
      snprintf(model->message, sizeof model->message, "input %d has too little data for its sizes", i);
      return model->message;
    }
  }
  return NULL;
}

/* Returns where the outputs' descriptors start. */
static inline int64_t *attnc_fill(attnc_model *model, int64_t *frame, const attnc_array *inputs) {
  const attnc_program *program = model->program;
  int64_t *words = frame + ATTNC_FRAME_END, control = (int64_t)(intptr_t)model->control;
  frame[ATTNC_FRAME_STATUS] = ATTNC_ASKING;
  frame[ATTNC_FRAME_PROCESSORS] = model->processors > 1 ? model->processors : 1;
  frame[ATTNC_FRAME_STREAM] = (int64_t)(intptr_t)model->stream;
  frame[ATTNC_FRAME_CONTROL] = control;
  frame[ATTNC_FRAME_KERNELS] = (int64_t)(intptr_t)model->kernels;
  frame[ATTNC_FRAME_ALLOWS_DEPENDENT_LAUNCH] = model->dependent_launch;
  frame[ATTNC_FRAME_FAULTS] = control ? control + ATTNC_CONTROL_UNREAD_FAULTS : 0;
  for (int i = 0; i < program->input_count; i++)
    if (program->inputs[i].is_number) memcpy(words++, inputs[i].data, sizeof *words);
  for (int i = 0; i < program->input_count; i++)
    if (!program->inputs[i].is_number)
      words = attnc_describe(words, &program->inputs[i], inputs[i].data, inputs[i].sizes);
  for (const attnc_type *x = program->weights; x < program->weights + program->weight_count; x++)
    words = attnc_describe(words, x, (const char *)model->weights + x->offset, x->sizes);
  return words;
}

/* Gives the code the outputs that it has asked for. `given` has them as the caller passed them. */
static inline const char *attnc_bind_outputs(attnc_model *model, int64_t *words,
                                             attnc_array *outputs, const attnc_array *given) {
  for (int i = 0; i < model->program->output_count; i++) {
    const attnc_type *type = &model->program->outputs[i];
    if (!words[ATTNC_DESCRIPTOR_LIMIT]) {
      const char *error;
      size_t bytes = attnc_bytes(type, words + ATTNC_DESCRIPTOR_SIZES);
      memcpy(outputs[i].sizes, words + ATTNC_DESCRIPTOR_SIZES, (size_t)type->rank * sizeof *words);
      if (!given[i].data) {
        attnc_free(model, &outputs[i]);
        if ((error = attnc_allocate(model, &outputs[i], bytes))) return error;
      } else if (bytes > given[i].bytes) {
        snprintf(model->message, sizeof model->message, "output %d needs %zu bytes, and has %zu", i,
                 bytes, given[i].bytes);
        return model->message;
      }
      attnc_describe(words, type, outputs[i].data, outputs[i].sizes);
    }
    words += attnc_words(type, 1);
  }
  return NULL;
}

static inline const char *attnc_bind_workspace(attnc_model *model, int64_t *frame, int is_again) {
  size_t needed = (size_t)frame[ATTNC_FRAME_WORKSPACE_NEEDED], slack = ATTNC_WORKSPACE_ALIGNMENT - 1;
  if (needed > model->workspace_bytes) {
    const char *error;
    if (model->workspace) model->program->device->release(model->workspace);
    model->workspace = NULL, model->workspace_bytes = 0;
    needed *= is_again ? 2 : 1; /* Sizes that depend on data become known one at a time. */
    if ((error = model->program->device->allocate(model, &model->workspace, needed + slack)))
      return error;
    model->workspace_bytes = needed;
  }
  frame[ATTNC_FRAME_WORKSPACE] = (int64_t)(((uintptr_t)model->workspace + slack) & ~slack);
  frame[ATTNC_FRAME_WORKSPACE_BYTES] = (int64_t)model->workspace_bytes;
  return NULL;
}

static inline const char *attnc_outcome(attnc_model *model, const int64_t *frame) {
  const attnc_program *program = model->program;
  if (frame[ATTNC_FRAME_STATUS] != ATTNC_DONE)
    return program->device->failure(model, program->messages[frame[ATTNC_FRAME_STATUS] - 1],
                                    (int)frame[ATTNC_FRAME_DRIVER_STATUS]);
  for (int kind = 0; kind < program->fault_count; kind++)
    if (frame[ATTNC_FRAME_FAULT_COUNTS + kind]) return program->faults[kind];
  return NULL;
}

/* Runs the model, and fills in the outputs' sizes. On a GPU it queues the work on the stream.
   An output whose data is NULL is allocated, for attnc_free. Any other is written where it lies,
   and must not overlap an input. */
static inline const char *attnc_run(attnc_model *model, const attnc_array *inputs,
                                    attnc_array *outputs) {
  const attnc_program *program = model->program;
  const char *error = attnc_check_inputs(model, inputs);
  size_t count = (size_t)program->output_count;
  size_t length = ATTNC_FRAME_END + attnc_words(program->inputs, program->input_count) +
                  attnc_words(program->weights, program->weight_count) +
                  attnc_words(program->outputs, program->output_count);
  int64_t *frame, *results;
  attnc_array *given;
  if (error) return error;
  if (!(frame = (int64_t *)calloc(1, length * sizeof *frame + count * sizeof *given)))
    return "the host is out of memory";
  given = (attnc_array *)memcpy(frame + length, outputs, count * sizeof *given);
  results = attnc_fill(model, frame, inputs);
  program->entry(frame);
  for (int round = 0; frame[ATTNC_FRAME_STATUS] == ATTNC_ASKING; round++) {
    if ((error = attnc_bind_outputs(model, results, outputs, given))) break;
    if ((error = attnc_bind_workspace(model, frame, round))) break;
    frame[ATTNC_FRAME_STATUS] = ATTNC_DONE;
    program->entry(frame);
  }
  if (!error) error = attnc_outcome(model, frame);
  for (size_t i = 0; error && i < count; i++)
    if (!given[i].data) attnc_free(model, &outputs[i]);
  free(frame);
  return error;
}

#endif
