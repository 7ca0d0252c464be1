// RUN: attnc-opt --split-input-file --verify-diagnostics %s

func.func @no_index() {
  // expected-error @+1 {{needs the attribute 'index', an integer}}
  "rt.result"() : () -> memref<f32>
  return
}

// -----

func.func @scalar() {
  // expected-error @+1 {{buffer must be a memref}}
  "rt.result"() {index = 0} : () -> f32
  return
}

// -----

func.func @no_size() {
  // expected-error @+1 {{needs each dynamic size}}
  "rt.result"() {index = 0} : () -> memref<?xf32>
  return
}

// -----

func.func @unknown_word() {
  // expected-error @+1 {{names no word of the frame}}
  "rt.frame_word"() {field = "colour"} : () -> i64
  return
}
