/* A handheld's own rumble motor, which its firmware offers as a file to write a number to. */
#ifndef COMMON_MOTOR_H
#define COMMON_MOTOR_H

#include "base/bytes.h"
#include "common/profile.h"

/* All zeros is no motor. */
typedef struct {
    const profile_t *profile; /* NULL if there is none */
    bool is_on;
} motor_t;

/* The profile must outlive it. */
void motor_open(motor_t *motor, const profile_t *profile);

/* Such a motor is on or off. Give it 0 before the program ends. */
void motor_shake(motor_t *motor, uint8_t strength);

void motor_describe(const motor_t *motor, buffer_t *text);

#endif
