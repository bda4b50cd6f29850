/* The sounds, as sounds.ini describes them. Effects and instruments are the same kind of thing. */
#ifndef AUDIO_BANK_H
#define AUDIO_BANK_H

#include "config/config.h"

#define BANK_MAX_LAYERS 256
#define BANK_NAME_SIZE 32
#define NO_SOUND (-1)

typedef enum {
    WAVE_TONE,  /* a sine, bent by a second one */
    WAVE_NOISE, /* a band of noise round the pitch */
} wave_t;

/* A sound is one layer, or several that follow each other in the bank and play together. */
typedef struct {
    char name[BANK_NAME_SIZE];
    int32_t wave;  /* a wave_t */
    int32_t pitch; /* Hz */
    int32_t slide; /* semitones, from start to end */
    int32_t delay_ms, attack_ms, decay_ms;
    int32_t volume;       /* percent */
    fix16_t ratio, depth; /* of the second sine: its pitch, and its bend in radians */
    int32_t vibrato;      /* cents */
    flag_t echo;
} layer_t;

typedef struct {
    layer_t layers[BANK_MAX_LAYERS];
    int count;
} bank_t;

/* Faults are handled as in config.h. */
bool bank_load_text(bank_t *bank, const char *name, const char *text, report_t *report);

/* The first layer of a sound, or NO_SOUND. Letter case does not matter. */
int bank_find(const bank_t *bank, const char *name);

/* How many layers the sound that starts at `first` has. */
int bank_layer_count(const bank_t *bank, int first);

#endif
