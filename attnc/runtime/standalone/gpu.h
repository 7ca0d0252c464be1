#ifndef ATTNC_GPU_H
#define ATTNC_GPU_H

/* The NVIDIA driver's functions, under names that do not clash with those of cuda.h. */
extern int attnc_cuInit(unsigned) ATTNC_SYMBOL("cuInit");
extern int attnc_cuDriverGetVersion(int *) ATTNC_SYMBOL("cuDriverGetVersion");
extern int attnc_cuGetErrorName(int, const char **) ATTNC_SYMBOL("cuGetErrorName");
extern int attnc_cuDeviceGet(int *, int) ATTNC_SYMBOL("cuDeviceGet");
extern int attnc_cuDeviceGetAttribute(int *, int, int) ATTNC_SYMBOL("cuDeviceGetAttribute");
extern int attnc_cuDevicePrimaryCtxRetain(void **, int) ATTNC_SYMBOL("cuDevicePrimaryCtxRetain");
extern int attnc_cuCtxGetCurrent(void **) ATTNC_SYMBOL("cuCtxGetCurrent");
extern int attnc_cuCtxSetCurrent(void *) ATTNC_SYMBOL("cuCtxSetCurrent");
extern int attnc_cuCtxGetDevice(int *) ATTNC_SYMBOL("cuCtxGetDevice");
extern int attnc_cuMemAlloc_v2(void **, size_t) ATTNC_SYMBOL("cuMemAlloc_v2");
extern int attnc_cuMemFree_v2(void *) ATTNC_SYMBOL("cuMemFree_v2");
extern int attnc_cuMemcpyHtoDAsync_v2(void *, const void *, size_t, void *)
    ATTNC_SYMBOL("cuMemcpyHtoDAsync_v2");
extern int attnc_cuMemcpyDtoHAsync_v2(void *, const void *, size_t, void *)
    ATTNC_SYMBOL("cuMemcpyDtoHAsync_v2");
extern int attnc_cuStreamSynchronize(void *) ATTNC_SYMBOL("cuStreamSynchronize");
extern int attnc_cuLibraryLoadData(void **, const void *, void *, void *, unsigned, void *, void *, unsigned)
    ATTNC_SYMBOL("cuLibraryLoadData");
extern int attnc_cuLibraryUnload(void *) ATTNC_SYMBOL("cuLibraryUnload");
extern int attnc_cuLibraryGetKernel(void **, void *, const char *) ATTNC_SYMBOL("cuLibraryGetKernel");
extern int attnc_cuKernelGetFunction(void **, void *) ATTNC_SYMBOL("cuKernelGetFunction");
extern int attnc_cuKernelSetAttribute(int, int, void *, int) ATTNC_SYMBOL("cuKernelSetAttribute");

enum { ATTNC_MULTIPROCESSORS = 16, ATTNC_DYNAMIC_SHARED_BYTES = 8 }; /* The driver's attributes. */

static inline const char *attnc_gpu_failure(attnc_model *model, const char *what, int status) {
  const char *name = NULL;
  if (!status) return what;
  attnc_cuGetErrorName(status, &name);
  snprintf(model->message, sizeof model->message, "%s failed with %s (%d)", what,
           name ? name : "an unknown error", status);
  return model->message;
}

#define ATTNC_DRIVER(function, ...)                                 \
  do {                                                              \
    int status = attnc_##function(__VA_ARGS__);                     \
    if (status) return attnc_gpu_failure(model, #function, status); \
  } while (0)

static inline const char *attnc_gpu_allocate(attnc_model *model, void **data, size_t bytes) {
  ATTNC_DRIVER(cuMemAlloc_v2, data, bytes);
  return NULL;
}

static inline void attnc_gpu_release(void *data) { attnc_cuMemFree_v2(data); }

static inline const char *attnc_gpu_copy(attnc_model *model, void *to, const void *from,
                                         size_t bytes, int to_host) {
  if (bytes && to_host) ATTNC_DRIVER(cuMemcpyDtoHAsync_v2, to, from, bytes, model->stream);
  if (bytes && !to_host) ATTNC_DRIVER(cuMemcpyHtoDAsync_v2, to, from, bytes, model->stream);
  ATTNC_DRIVER(cuStreamSynchronize, model->stream);
  return NULL;
}

static inline const char *attnc_gpu_load(attnc_model *model, int device) {
  const attnc_program *program = model->program;
  if (!(model->kernels = (void **)calloc((size_t)program->kernel_count, sizeof *model->kernels)))
    return "the host is out of memory";
  ATTNC_DRIVER(cuLibraryLoadData, &model->library, program->ptx, NULL, NULL, 0, NULL, NULL, 0);
  for (int i = 0; i < program->kernel_count; i++) {
    void *function;
    ATTNC_DRIVER(cuLibraryGetKernel, &model->kernels[i], model->library, program->kernels[i].name);
    ATTNC_DRIVER(cuKernelGetFunction, &function, model->kernels[i]); /* It compiles the PTX. */
    ATTNC_DRIVER(cuKernelSetAttribute, ATTNC_DYNAMIC_SHARED_BYTES, program->kernels[i].shared_bytes,
                 model->kernels[i], device);
  }
  return NULL;
}

/* In the thread's context. If it has none, that becomes the primary context of the first GPU. */
static inline const char *attnc_gpu_open(attnc_model *model) {
  static const char zeros[ATTNC_CONTROL_END] = {0};
  const attnc_program *program = model->program;
  const char *error;
  int device = 0, version = 0, multiprocessors = 0;
  void *context = NULL;
  ATTNC_DRIVER(cuInit, 0);
  ATTNC_DRIVER(cuCtxGetCurrent, &context);
  if (!context) {
    ATTNC_DRIVER(cuDeviceGet, &device, 0);
    ATTNC_DRIVER(cuDevicePrimaryCtxRetain, &context, device);
    ATTNC_DRIVER(cuCtxSetCurrent, context);
  }
  ATTNC_DRIVER(cuCtxGetDevice, &device);
  ATTNC_DRIVER(cuDriverGetVersion, &version);
  ATTNC_DRIVER(cuDeviceGetAttribute, &multiprocessors, ATTNC_MULTIPROCESSORS, device);
  model->processors = multiprocessors;
  model->dependent_launch = version >= ATTNC_DEPENDENT_LAUNCH_VERSION;
  if (program->kernel_count && (error = attnc_gpu_load(model, device))) return error;
  ATTNC_DRIVER(cuMemAlloc_v2, &model->control, sizeof zeros);
  if ((error = attnc_gpu_copy(model, model->control, zeros, sizeof zeros, 0))) return error;
  if (program->weight_bytes) ATTNC_DRIVER(cuMemAlloc_v2, &model->weights, program->weight_bytes);
  return attnc_gpu_copy(model, model->weights, program->weight_data, program->weight_bytes, 0);
}

static inline void attnc_gpu_close(attnc_model *model) {
  if (model->control) attnc_cuStreamSynchronize(model->stream), attnc_gpu_release(model->control);
  if (model->weights) attnc_gpu_release(model->weights);
  if (model->library) attnc_cuLibraryUnload(model->library);
  free(model->kernels);
  model->weights = model->control = model->library = NULL, model->kernels = NULL;
}

static const attnc_device attnc_gpu = {attnc_gpu_open,    attnc_gpu_close, attnc_gpu_allocate,
                                       attnc_gpu_release, attnc_gpu_copy,  attnc_gpu_failure};

#endif
