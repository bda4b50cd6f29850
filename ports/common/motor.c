#include "common/motor.h"

#include "base/folder.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define PIN_PREFIX "gpio"

enum {
    WEAKEST = 32, /* of the strengths that start the motor */
};

static bool put(const char *path, const char *text)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool written = write(file, text, strlen(text)) >= 0;
    close(file);
    return written;
}

/* Linux shows a pin's folder, gpioN, only once it has been asked to, and the pin starts as an
 * input. `high` and `low` make it an output with no twitch of the motor. */
static void claim_pin(const profile_t *profile)
{
    char pin[FILE_MAX_PATH], pins[FILE_MAX_PATH], path[FILE_MAX_PATH];
    path_folder(pin, profile->rumble.file);
    path_folder(pins, pin);
    if (strncmp(path_name(pin), PIN_PREFIX, strlen(PIN_PREFIX)) != 0)
        return;
    if (!folder_exists(pin) && file_path(path, "%s/export", pins))
        (void)put(path, path_name(pin) + strlen(PIN_PREFIX));
    if (file_path(path, "%s/direction", pin))
        (void)put(path, strcmp(profile->rumble.off, "0") == 0 ? "low" : "high");
}

void motor_open(motor_t *motor, const profile_t *profile)
{
    *motor = (motor_t){.profile = NULL};
    if (profile_is_none(profile->rumble.file))
        return;
    claim_pin(profile);
    if (put(profile->rumble.file, profile->rumble.off))
        motor->profile = profile;
}

void motor_shake(motor_t *motor, uint8_t strength)
{
    const profile_t *profile = motor->profile;
    bool is_on = strength >= WEAKEST;
    if (profile && is_on != motor->is_on)
        (void)put(profile->rumble.file, is_on ? profile->rumble.on : profile->rumble.off);
    motor->is_on = is_on;
}

void motor_describe(const motor_t *motor, buffer_t *text)
{
    if (motor->profile)
        buffer_printf(text, "rumble:  %s\n", motor->profile->rumble.file);
}
