/* Runs a model that attnc-opt has compiled, with no Python and no MLIR.

       attnc-opt MODEL --target cpu --emit-object -o model.o
       cc -I. examples/run_model.c model.o -lpthread -lm -o run_model
       ./run_model 2x50x64 x.bin out.bin

   For a GPU, pass --target sm_90a and link with -l:libcuda.so.1 as well. The command line has the
   sizes and the file of each input, then a file for each output. Files hold raw elements. */

#include "model.h"

static void check(const char *error) {
  if (error) fprintf(stderr, "run_model: %s\n", error), exit(1);
}

static FILE *open_file(const char *path, const char *mode) {
  FILE *file = fopen(path, mode);
  if (!file) perror(path), exit(1);
  return file;
}

static void *on_host(size_t bytes) {
  void *data = malloc(bytes ? bytes : 1);
  check(data ? NULL : "the host is out of memory");
  return data;
}

static attnc_array load(attnc_model *model, const attnc_type *type, char *sizes, const char *path) {
  attnc_array array = {0};
  for (int axis = 0; axis < type->rank; axis++, sizes += *sizes == 'x')
    array.sizes[axis] = strtoll(sizes, &sizes, 10);
  size_t bytes = attnc_bytes(type, array.sizes);
  void *data = on_host(bytes);
  FILE *file = open_file(path, "rb");
  if (fread(data, 1, bytes, file) != bytes || fgetc(file) != EOF)
    check("an input's file does not have the size that is given for it");
  fclose(file);
  if (type->is_number) return (attnc_array){.data = data, .bytes = bytes};
  check(attnc_allocate(model, &array, bytes));
  check(attnc_write(model, &array, data));
  free(data);
  return array;
}

static void save(attnc_model *model, const attnc_array *array, const char *path) {
  void *data = on_host(array->bytes);
  check(attnc_read(model, data, array));
  FILE *file = open_file(path, "wb");
  if (fwrite(data, 1, array->bytes, file) != array->bytes || fclose(file)) perror(path), exit(1);
  free(data);
}

int main(int count, char **words) {
  attnc_model model;
  attnc_array inputs[MODEL_INPUTS + 1], outputs[MODEL_OUTPUTS] = {{0}};
  if (count != 1 + 2 * MODEL_INPUTS + MODEL_OUTPUTS)
    check("give the sizes and the file of each input, then a file for each output");

  check(model_open(&model));
  for (int i = 0; i < MODEL_INPUTS; i++)
    inputs[i] = load(&model, &model_inputs[i], words[1 + 2 * i], words[2 + 2 * i]);
  check(attnc_run(&model, inputs, outputs));
  for (int i = 0; i < MODEL_OUTPUTS; i++) {
    save(&model, &outputs[i], words[1 + 2 * MODEL_INPUTS + i]);
    attnc_free(&model, &outputs[i]);
  }
  attnc_close(&model);
  return 0;
}
