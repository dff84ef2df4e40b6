#include "hosts/window/keyboard.h"

#include "notation/utf8.h"

#ifdef __APPLE__
#define COMMAND_KEYS (KMOD_CTRL | KMOD_GUI)
#define OTHER_KEYS   0 // Option types characters
#else
#define COMMAND_KEYS KMOD_CTRL
#define OTHER_KEYS   (KMOD_LALT | KMOD_GUI) // the right Alt is often AltGr
#endif

enum { LAST_LATIN = 0x24F };

static uint16_t named_key(SDL_Keycode key)
{
    switch (key) {
    case SDLK_UP:
        return KEY_UP;
    case SDLK_DOWN:
        return KEY_DOWN;
    case SDLK_LEFT:
        return KEY_LEFT;
    case SDLK_RIGHT:
        return KEY_RIGHT;
    case SDLK_KP_ENTER:
        return SDLK_RETURN;
    case SDLK_DELETE:
        return SDLK_BACKSPACE;
    case SDLK_PAUSE:
        return KEY_CONTROL('P');
    case SDLK_RETURN:
    case SDLK_BACKSPACE:
    case SDLK_TAB:
    case SDLK_ESCAPE:
    case SDLK_SPACE:
        return (uint16_t)key;
    default:
        return key >= SDLK_F1 && key <= SDLK_F12 ? (uint16_t)KEY_F(key - SDLK_F1 + 1) : 0;
    }
}

static uint16_t keypad_arrow(const SDL_Keysym *key)
{
    const uint16_t arrow = key->sym == SDLK_KP_8   ? KEY_UP
                           : key->sym == SDLK_KP_2 ? KEY_DOWN
                           : key->sym == SDLK_KP_4 ? KEY_LEFT
                           : key->sym == SDLK_KP_6 ? KEY_RIGHT
                                                   : 0;
    return key->mod & KMOD_NUM ? 0 : arrow;
}

static uint16_t letter_at_place(const SDL_Keysym *key)
{
    const bool is_letter = key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z;
    return is_letter ? (uint16_t)('a' + key->scancode - SDL_SCANCODE_A) : 0;
}

// Control with H, I, J or M would be taken for Backspace, Tab or Enter.
static uint16_t control_key(const SDL_Keysym *key)
{
    const int letter = key->sym >= SDLK_a && key->sym <= SDLK_z ? key->sym
                       : key->sym > SDLK_DELETE                 ? letter_at_place(key)
                                                                : 0;
    return letter && !SDL_strchr("hijm", letter) ? (uint16_t)KEY_CONTROL(letter) : 0;
}

Input keyboard_read_key(Keyboard *keyboard, const SDL_KeyboardEvent *event)
{
    const SDL_Keysym *key = &event->keysym;
    Input input = {.kind = INPUT_KEY,
                   .code = keypad_arrow(key) ? keypad_arrow(key) : named_key(key->sym),
                   .released = event->state == SDL_RELEASED,
                   .repeated = event->repeat};
    if (input.released)
        return input;
    const bool is_alt_gr = (key->mod & KMOD_RALT) || (key->mod & KMOD_MODE);
    keyboard->is_shortcut = (key->mod & (COMMAND_KEYS | OTHER_KEYS)) && !is_alt_gr;
    keyboard->repeated = input.repeated;
    keyboard->latin = (uint16_t)(letter_at_place(key) && (key->mod & KMOD_SHIFT)
                                     ? letter_at_place(key) - 'a' + 'A'
                                     : letter_at_place(key));
    if (key->mod & (KMOD_ALT | OTHER_KEYS)) // Alt-Tab and its like are the desktop's
        input.code = input.code == SDLK_RETURN && (key->mod & KMOD_ALT) ? KEY_F(11) : 0;
    else if (input.code == 0 && keyboard->is_shortcut)
        input.code = control_key(key);
    else if (key->sym == SDLK_INSERT && (key->mod & KMOD_SHIFT))
        input.code = KEY_CONTROL('V');
    return input;
}

bool keyboard_read_character(const Keyboard *keyboard, const char **text, Input *input)
{
    while (**text == ' ')
        ++*text;
    const char *start = *text;
    if (!*start || keyboard->is_shortcut)
        return false;
    const int32_t character = utf8_take(text);
    const uint32_t code = character <= '~'         ? (uint32_t)character
                          : character > LAST_LATIN ? keyboard->latin
                                                   : 0;
    *input = (Input){.kind = INPUT_KEY,
                     .code = code,
                     .repeated = keyboard->repeated,
                     .text = start,
                     .length = (size_t)(*text - start)};
    return true;
}
