"""The passes that give a GPU kernel its schedule: who copies, who computes, and who waits."""
