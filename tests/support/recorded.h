#ifndef SUPPORT_RECORDED_H
#define SUPPORT_RECORDED_H

#include "sim/run.h"

/* A pointer to one tick's input, which lasts to the end of the block. */
#define RECORDED(run, tick) ((const input_t[]){run_input(run, tick)})

#endif
