zedcade_test(machine machine headless)
