"""The practice table: the real bot on a simulated Discord, behind one small page on this machine."""
