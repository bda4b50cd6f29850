#include "headless/wav.h"

#include "game/handhold.h"

enum {
    SAMPLE_BYTES = 2,
    FORMAT_BYTES = 16,
    FORMAT_PCM = 1,
    BYTES_BEFORE_SAMPLES = 36, /* counted from after the first size */
};

static void write_number(FILE *stream, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        (void)fputc((int)(value >> 8 * i & 0xff), stream);
}

void wav_write_header(FILE *stream, uint32_t sample_count)
{
    (void)fputs("RIFF", stream);
    write_number(stream, BYTES_BEFORE_SAMPLES + sample_count * SAMPLE_BYTES, 4);
    (void)fputs("WAVEfmt ", stream);
    write_number(stream, FORMAT_BYTES, 4);
    write_number(stream, FORMAT_PCM, 2);
    write_number(stream, 1, 2);
    write_number(stream, HANDHOLD_SAMPLES_PER_SECOND, 4);
    write_number(stream, HANDHOLD_SAMPLES_PER_SECOND * SAMPLE_BYTES, 4);
    write_number(stream, SAMPLE_BYTES, 2);
    write_number(stream, SAMPLE_BYTES * 8, 2);
    (void)fputs("data", stream);
    write_number(stream, sample_count * SAMPLE_BYTES, 4);
}

void wav_write_samples(FILE *stream, const int16_t *samples, int count)
{
    for (int i = 0; i < count; i++)
        write_number(stream, (uint16_t)samples[i], SAMPLE_BYTES);
}
