#ifndef ATTNC_CPU_H
#define ATTNC_CPU_H

#include <pthread.h>
#include <unistd.h>

#ifdef __linux__
extern int attnc_affinity(int, size_t, uint64_t *) ATTNC_SYMBOL("sched_getaffinity");
extern long attnc_syscall(long, ...) ATTNC_SYMBOL("syscall");
#endif

/* As many threads as there are cores that the process may use. */
static inline const char *attnc_cpu_open(attnc_model *model) {
  model->processors = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
  uint64_t cores[64] = {0};
  if (model->program->uses_amx &&
      attnc_syscall(ATTNC_ARCH_PRCTL, (long)ATTNC_REQUEST_STATE, (long)ATTNC_TILE_STATE))
    return "the model was compiled for AMX, which this system does not grant";
  if (!attnc_affinity(0, sizeof cores, cores)) {
    model->processors = 0;
    for (int i = 0; i < 64; i++) model->processors += __builtin_popcountll(cores[i]);
  }
#endif
  model->weights = (void *)(uintptr_t)model->program->weight_data;
  model->program->start();
  return NULL;
}

static inline void attnc_cpu_close(attnc_model *model) { model->weights = NULL; }

static inline const char *attnc_cpu_allocate(attnc_model *model, void **data, size_t bytes) {
  (void)model;
  return (*data = malloc(bytes)) ? NULL : "the host is out of memory";
}

static inline const char *attnc_cpu_copy(attnc_model *model, void *to, const void *from,
                                         size_t bytes, int to_host) {
  (void)model, (void)to_host;
  memcpy(to, from, bytes);
  return NULL;
}

static inline const char *attnc_cpu_failure(attnc_model *model, const char *message, int status) {
  (void)model, (void)status;
  return message;
}

static const attnc_device attnc_cpu = {attnc_cpu_open, attnc_cpu_close, attnc_cpu_allocate,
                                       free,           attnc_cpu_copy,  attnc_cpu_failure};

#endif
