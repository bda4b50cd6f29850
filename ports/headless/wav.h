/* Sound saved as a WAV file: one channel of 16 bits. */
#ifndef HEADLESS_WAV_H
#define HEADLESS_WAV_H

#include <stdint.h>
#include <stdio.h>

#define WAV_MAX_SAMPLES 1000000000

/* The caller checks the stream for errors, once, at the end. */
void wav_write_header(FILE *stream, uint32_t sample_count);
void wav_write_samples(FILE *stream, const int16_t *samples, int count);

#endif
