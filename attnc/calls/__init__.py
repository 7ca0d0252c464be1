"""From a call of a public function to its compiled code: the checks, and the dispatch cache."""
