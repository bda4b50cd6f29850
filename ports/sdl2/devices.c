#include "sdl2/devices.h"

#include "common/keyboard.h"

enum {
    TRIGGER_DOWN = 10000,
    STICK_IN_USE = 16000,
    LONGEST_RUMBLE_MS = 1000,
};

/* Keys go by their place, so WASD is the same shape on every layout. */
static const struct {
    SDL_Scancode key;
    handhold_button_t button;
} KEYS[] = {
    {SDL_SCANCODE_W, HANDHOLD_UP},         {SDL_SCANCODE_UP, HANDHOLD_UP},
    {SDL_SCANCODE_S, HANDHOLD_DOWN},       {SDL_SCANCODE_DOWN, HANDHOLD_DOWN},
    {SDL_SCANCODE_A, HANDHOLD_LEFT},       {SDL_SCANCODE_LEFT, HANDHOLD_LEFT},
    {SDL_SCANCODE_D, HANDHOLD_RIGHT},      {SDL_SCANCODE_RIGHT, HANDHOLD_RIGHT},
    {SDL_SCANCODE_SPACE, HANDHOLD_SOUTH},  {SDL_SCANCODE_RETURN, HANDHOLD_SOUTH},
    {SDL_SCANCODE_C, HANDHOLD_EAST},       {SDL_SCANCODE_BACKSPACE, HANDHOLD_EAST},
    {SDL_SCANCODE_LCTRL, HANDHOLD_EAST},   {SDL_SCANCODE_RCTRL, HANDHOLD_EAST},
    {SDL_SCANCODE_E, HANDHOLD_WEST},       {SDL_SCANCODE_Q, HANDHOLD_NORTH},
    {SDL_SCANCODE_J, HANDHOLD_L1},         {SDL_SCANCODE_L, HANDHOLD_R1},
    {SDL_SCANCODE_LSHIFT, HANDHOLD_R2},    {SDL_SCANCODE_RSHIFT, HANDHOLD_R2},
    {SDL_SCANCODE_ESCAPE, HANDHOLD_START}, {SDL_SCANCODE_TAB, HANDHOLD_SELECT},
};

static const SDL_GameControllerButton PAD_BUTTONS[] = {
    [HANDHOLD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [HANDHOLD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [HANDHOLD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [HANDHOLD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    [HANDHOLD_SOUTH] = SDL_CONTROLLER_BUTTON_A,
    [HANDHOLD_EAST] = SDL_CONTROLLER_BUTTON_B,
    [HANDHOLD_WEST] = SDL_CONTROLLER_BUTTON_X,
    [HANDHOLD_NORTH] = SDL_CONTROLLER_BUTTON_Y,
    [HANDHOLD_L1] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [HANDHOLD_R1] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [HANDHOLD_START] = SDL_CONTROLLER_BUTTON_START,
    [HANDHOLD_SELECT] = SDL_CONTROLLER_BUTTON_BACK,
};

/* Alt belongs to the desktop: Alt+Tab and Alt+Enter must not reach the game. */
static uint32_t key_bit(SDL_Scancode key)
{
    for (size_t i = 0; i < COUNT_OF(KEYS) && !(SDL_GetModState() & KMOD_LALT); i++)
        if (KEYS[i].key == key)
            return HANDHOLD_BIT(KEYS[i].button);
    return 0;
}

static uint32_t pad_bit(int button)
{
    for (size_t i = 0; i < COUNT_OF(PAD_BUTTONS); i++)
        if ((int)PAD_BUTTONS[i] == button)
            return HANDHOLD_BIT(i);
    return 0;
}

static void plug_in(devices_t *devices, int index)
{
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)))
        return;
    for (int i = 0; i < DEVICES_MAX_CONTROLLERS; i++) {
        if (!devices->controllers[i]) {
            devices->controllers[i] = SDL_GameControllerOpen(index);
            devices->controller_used_last |= devices->controllers[i] != NULL;
            return;
        }
    }
}

static bool unplug(devices_t *devices, SDL_JoystickID id)
{
    SDL_GameController *gone = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; gone && i < DEVICES_MAX_CONTROLLERS; i++) {
        if (devices->controllers[i] == gone) {
            SDL_GameControllerClose(gone);
            devices->controllers[i] = NULL;
            return true;
        }
    }
    return false;
}

bool devices_handle(devices_t *devices, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        devices->tapped |= key_bit(event->key.keysym.scancode);
        devices->controller_used_last = false;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        devices->tapped |= pad_bit(event->cbutton.button);
        devices->controller_used_last = true;
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        devices->controller_used_last |= SDL_abs(event->caxis.value) > STICK_IN_USE;
    } else if (event->type == SDL_MOUSEMOTION && SDL_GetRelativeMouseMode()) {
        devices->mouse[0] += event->motion.xrel;
        devices->mouse[1] += event->motion.yrel;
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(devices, event->cdevice.which);
    }
    return event->type == SDL_CONTROLLERDEVICEREMOVED && unplug(devices, event->cdevice.which);
}

void devices_name_press(const SDL_Event *event, char name[PLATFORM_CONTROL_SIZE])
{
    if (event->type == SDL_KEYDOWN && !event->key.repeat)
        SDL_strlcpy(name, SDL_GetScancodeName(event->key.keysym.scancode), PLATFORM_CONTROL_SIZE);
    else if (event->type == SDL_JOYBUTTONDOWN)
        SDL_snprintf(name, PLATFORM_CONTROL_SIZE, "b%d", event->jbutton.button);
    else if (event->type == SDL_JOYHATMOTION && event->jhat.value != SDL_HAT_CENTERED)
        SDL_snprintf(name, PLATFORM_CONTROL_SIZE, "h%d.%d", event->jhat.hat, event->jhat.value);
}

void devices_describe(buffer_t *text)
{
    buffer_printf(text, "input:   keyboard and mouse\n");
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        const char *name = SDL_JoystickNameForIndex(i);
        buffer_printf(text, "input:   %s%s\n", name ? name : "a controller",
                      SDL_IsGameController(i) ? ""
                                              : ", unused: map it in SDL_GAMECONTROLLERCONFIG");
    }
}

static void read_keyboard_and_mouse(handhold_input_t *input)
{
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        input->buttons |= down[KEYS[i].key] ? key_bit(KEYS[i].key) : 0;
    input->right_stick[1] = (int16_t)((down[SDL_SCANCODE_K] - down[SDL_SCANCODE_I]) * INT16_MAX);

    Uint32 clicked = SDL_GetRelativeMouseMode() ? SDL_GetMouseState(NULL, NULL) : 0;
    input->buttons |= clicked & SDL_BUTTON_LMASK ? HANDHOLD_BIT(HANDHOLD_SOUTH) : 0;
    input->buttons |= clicked & SDL_BUTTON_RMASK ? HANDHOLD_BIT(HANDHOLD_L2) : 0;
}

/* Of all controllers, the one that is pushed furthest has the axis. */
static void read_axis(SDL_GameController *controller, SDL_GameControllerAxis axis, int16_t *value)
{
    Sint16 pushed = SDL_GameControllerGetAxis(controller, axis);
    if (SDL_abs(pushed) > SDL_abs(*value))
        *value = pushed;
}

static void read_controller(SDL_GameController *controller, handhold_input_t *input)
{
    for (size_t i = 0; i < COUNT_OF(PAD_BUTTONS); i++)
        if (SDL_GameControllerGetButton(controller, PAD_BUTTONS[i]))
            input->buttons |= HANDHOLD_BIT(i);
    if (SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > TRIGGER_DOWN)
        input->buttons |= HANDHOLD_BIT(HANDHOLD_L2);
    if (SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > TRIGGER_DOWN)
        input->buttons |= HANDHOLD_BIT(HANDHOLD_R2);
    read_axis(controller, SDL_CONTROLLER_AXIS_LEFTX, &input->left_stick[0]);
    read_axis(controller, SDL_CONTROLLER_AXIS_LEFTY, &input->left_stick[1]);
    read_axis(controller, SDL_CONTROLLER_AXIS_RIGHTX, &input->right_stick[0]);
    read_axis(controller, SDL_CONTROLLER_AXIS_RIGHTY, &input->right_stick[1]);
}

void devices_rumble(devices_t *devices, uint8_t strength)
{
    Uint16 speed = (Uint16)(devices->controller_used_last ? strength << 8 : 0);
    for (int i = 0; i < DEVICES_MAX_CONTROLLERS && strength != devices->rumble; i++)
        if (devices->controllers[i])
            SDL_GameControllerRumble(devices->controllers[i], speed, speed / 2, LONGEST_RUMBLE_MS);
    devices->rumble = strength;
}

handhold_input_t devices_read(devices_t *devices)
{
    handhold_input_t input = {
        .buttons = devices->tapped,
        .labels = devices->controller_used_last ? devices->pad_labels : keyboard_labels,
        .is_keyboard = !devices->controller_used_last,
    };
    devices->tapped = 0;
    for (int axis = 0; axis < 2; axis++) {
        input.mouse[axis] = (int16_t)int_clamp(devices->mouse[axis], -INT16_MAX, INT16_MAX);
        devices->mouse[axis] = 0;
    }
    read_keyboard_and_mouse(&input);
    for (int i = 0; i < DEVICES_MAX_CONTROLLERS; i++)
        if (devices->controllers[i])
            read_controller(devices->controllers[i], &input);
    return input;
}
