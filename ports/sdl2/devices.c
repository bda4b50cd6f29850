#include "sdl2/devices.h"

#include "common/keyboard.h"

enum {
    TRIGGER_DOWN = 10000,
    STICK_IN_USE = 16000,
    LONGEST_RUMBLE_MS = 1000,
    MOST_BUTTONS = 32,
    FIRST_UNMAPPED = HANDHOLD_KEY_SPARE + MOST_BUTTONS, /* after the mapped pads' spare buttons */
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

/* In the game's order. */
static const Uint8 MOUSE_BUTTONS[] = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE,
                                      SDL_BUTTON_X1, SDL_BUTTON_X2};

/* SDL's scancodes are USB's numbers, which go by place: WASD is the same shape on every layout.
 * Some keys belong to the desktop or the firmware. */
static int key_of(SDL_Scancode key)
{
    bool is_shortcut =
        SDL_GetModState() & KMOD_LALT && (key == SDL_SCANCODE_TAB || key == SDL_SCANCODE_RETURN);
    bool is_reserved = key == SDL_SCANCODE_F11 || key == SDL_SCANCODE_POWER ||
                       (key >= SDL_SCANCODE_MUTE && key <= SDL_SCANCODE_VOLUMEDOWN);
    return is_shortcut || is_reserved || key > SDL_SCANCODE_RGUI ? 0 : (int)key;
}

static void add_button(const devices_t *devices, int button, handhold_input_t *input)
{
    if (button == SDL_CONTROLLER_BUTTON_GUIDE && devices->guide_is_start)
        button = SDL_CONTROLLER_BUTTON_START;
    for (size_t i = 0; i < COUNT_OF(PAD_BUTTONS); i++) {
        if ((int)PAD_BUTTONS[i] == button) {
            input->buttons |= HANDHOLD_BIT(i);
            return;
        }
    }
    keyboard_add(input->keys, HANDHOLD_KEY_SPARE + button);
}

static void add_clicks(Uint32 clicked, handhold_input_t *input)
{
    for (int i = 0; i < (int)COUNT_OF(MOUSE_BUTTONS); i++)
        if (clicked & (Uint32)SDL_BUTTON(MOUSE_BUTTONS[i]))
            keyboard_add(input->keys, HANDHOLD_KEY_MOUSE + i);
}

/* With NULL, a free place. */
static devices_pad_t *find_pad(devices_t *devices, const SDL_Joystick *joystick)
{
    for (int i = 0; i < DEVICES_MAX_CONTROLLERS; i++)
        if (devices->pads[i].joystick == joystick)
            return &devices->pads[i];
    return NULL;
}

static devices_pad_t *find_open_pad(devices_t *devices, SDL_JoystickID id)
{
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    return joystick ? find_pad(devices, joystick) : NULL;
}

static void plug_in(devices_t *devices, int index)
{
    devices_pad_t *pad = find_pad(devices, NULL);
    if (!pad || find_open_pad(devices, SDL_JoystickGetDeviceInstanceID(index)))
        return;
    *pad = (devices_pad_t){SDL_JoystickOpen(index), NULL, false};
    if (pad->joystick && SDL_IsGameController(index))
        pad->controller = SDL_GameControllerOpen(index);
    devices->controller_used_last |= pad->controller != NULL;
}

static bool unplug(devices_t *devices, SDL_JoystickID id)
{
    devices_pad_t *pad = find_open_pad(devices, id);
    if (!pad)
        return false;
    bool mattered = pad->controller || pad->was_used;
    if (pad->controller)
        SDL_GameControllerClose(pad->controller);
    SDL_JoystickClose(pad->joystick);
    *pad = (devices_pad_t){0};
    return mattered;
}

static void take_unmapped_press(devices_t *devices, const SDL_JoyButtonEvent *press)
{
    devices_pad_t *pad = find_open_pad(devices, press->which);
    if (!pad || pad->controller)
        return;
    keyboard_add(devices->tapped.keys, FIRST_UNMAPPED + press->button);
    pad->was_used = devices->controller_used_last = true;
}

bool devices_handle(devices_t *devices, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN && !event->key.repeat && key_of(event->key.keysym.scancode)) {
        keyboard_add(devices->tapped.keys, key_of(event->key.keysym.scancode));
        devices->controller_used_last = false;
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button <= SDL_BUTTON_X2) {
        add_clicks((Uint32)SDL_BUTTON(event->button.button), &devices->tapped);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        add_button(devices, event->cbutton.button, &devices->tapped);
        devices->controller_used_last = true;
    } else if (event->type == SDL_JOYBUTTONDOWN) {
        take_unmapped_press(devices, &event->jbutton);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        devices->controller_used_last |= SDL_abs(event->caxis.value) > STICK_IN_USE;
    } else if (event->type == SDL_MOUSEMOTION && SDL_GetRelativeMouseMode()) {
        devices->mouse[0] += event->motion.xrel;
        devices->mouse[1] += event->motion.yrel;
    } else if (event->type == SDL_JOYDEVICEADDED) {
        plug_in(devices, event->jdevice.which);
    }
    return event->type == SDL_JOYDEVICEREMOVED && unplug(devices, event->jdevice.which);
}

bool devices_hold_quit(const devices_t *devices)
{
    for (int i = 0; i < DEVICES_MAX_CONTROLLERS; i++) {
        SDL_GameController *controller = devices->pads[i].controller;
        if (controller && SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_START) &&
            SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_BACK))
            return true;
    }
    return false;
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
                      SDL_IsGameController(i) ? "" : ", with no mapping");
    }
}

static void read_keyboard_and_mouse(handhold_input_t *input)
{
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    for (SDL_Scancode key = SDL_SCANCODE_A; key <= SDL_SCANCODE_RGUI; key++)
        if (down[key])
            keyboard_add(input->keys, key_of(key));
    add_clicks(SDL_GetMouseState(NULL, NULL), input);
}

/* Of all pads, the one that is pushed furthest has the axis. */
static void push_axis(int16_t *value, Sint16 pushed)
{
    if (SDL_abs(pushed) > SDL_abs(*value))
        *value = pushed;
}

static void read_axis(SDL_GameController *controller, SDL_GameControllerAxis axis, int16_t *value)
{
    push_axis(value, SDL_GameControllerGetAxis(controller, axis));
}

/* Its hat and first stick are as on any pad. The game learns the buttons' places from the player.
 */
static void read_unmapped(SDL_Joystick *joystick, handhold_input_t *input)
{
    static const Uint8 directions[] = {[HANDHOLD_UP] = SDL_HAT_UP,
                                       [HANDHOLD_DOWN] = SDL_HAT_DOWN,
                                       [HANDHOLD_LEFT] = SDL_HAT_LEFT,
                                       [HANDHOLD_RIGHT] = SDL_HAT_RIGHT};
    Uint8 hat = SDL_JoystickNumHats(joystick) > 0 ? SDL_JoystickGetHat(joystick, 0) : 0;
    for (size_t i = 0; i < COUNT_OF(directions); i++)
        input->buttons |= hat & directions[i] ? HANDHOLD_BIT(i) : 0;
    for (int axis = 0; axis < int_min(SDL_JoystickNumAxes(joystick), 2); axis++)
        push_axis(&input->left_stick[axis], SDL_JoystickGetAxis(joystick, axis));
    for (int button = 0; button < int_min(SDL_JoystickNumButtons(joystick), UINT8_MAX); button++)
        if (SDL_JoystickGetButton(joystick, button))
            keyboard_add(input->keys, FIRST_UNMAPPED + button);
    input->layout_is_unsure = true;
}

static void read_controller(const devices_t *devices, SDL_GameController *controller,
                            handhold_input_t *input)
{
    input->layout_is_unsure |= devices->layout_is_unsure;
    for (int button = 0; button < MOST_BUTTONS; button++)
        if (SDL_GameControllerGetButton(controller, (SDL_GameControllerButton)button))
            add_button(devices, button, input);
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
        if (devices->pads[i].joystick)
            SDL_JoystickRumble(devices->pads[i].joystick, speed, speed / 2, LONGEST_RUMBLE_MS);
    devices->rumble = strength;
}

handhold_input_t devices_read(devices_t *devices)
{
    handhold_input_t input = devices->tapped;
    input.labels = devices->pad_labels;
    input.is_keyboard = !devices->controller_used_last;
    input.gives_keys = true;
    devices->tapped = (handhold_input_t){0};
    for (int axis = 0; axis < 2; axis++) {
        input.mouse[axis] = (int16_t)int_clamp(devices->mouse[axis], -INT16_MAX, INT16_MAX);
        devices->mouse[axis] = 0;
    }
    read_keyboard_and_mouse(&input);
    /* Some things that SDL takes for joysticks are not, so one with no mapping waits for a press.
     */
    for (int i = 0; i < DEVICES_MAX_CONTROLLERS; i++) {
        if (devices->pads[i].controller)
            read_controller(devices, devices->pads[i].controller, &input);
        else if (devices->pads[i].was_used)
            read_unmapped(devices->pads[i].joystick, &input);
    }
    return input;
}
