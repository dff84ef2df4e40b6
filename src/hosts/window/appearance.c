#include "hosts/window/appearance.h"

#include <gio/gio.h>
#include <string.h>

#define APPEARANCE "org.freedesktop.appearance"
#define GNOME      "org.gnome.desktop.interface"

enum { PREFERS_DARK = 1, PREFERS_LESS_MOTION = 1 };

// With no address, GIO would try to start a bus.
static GVariant *ask_portal(int milliseconds)
{
    const char *const groups[] = {APPEARANCE, GNOME, NULL};
    GDBusConnection *bus = g_getenv("DBUS_SESSION_BUS_ADDRESS")
                               ? g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL)
                               : NULL;
    if (!bus)
        return NULL;
    g_dbus_connection_set_exit_on_close(bus, false);
    GVariant *reply = g_dbus_connection_call_sync(
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings", "ReadAll", g_variant_new("(^as)", groups),
        G_VARIANT_TYPE("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NONE, milliseconds, NULL, NULL);
    g_object_unref(bus);
    return reply;
}

// Leaves the value alone if the desktop has no such setting.
static void look_up(GVariant *reply, const char *group, const char *key, const char *format,
                    void *value)
{
    GVariant *groups = g_variant_get_child_value(reply, 0);
    GVariant *settings = g_variant_lookup_value(groups, group, G_VARIANT_TYPE_VARDICT);
    if (settings) {
        g_variant_lookup(settings, key, format, value);
        g_variant_unref(settings);
    }
    g_variant_unref(groups);
}

void appearance_read(Surface *surface, int milliseconds)
{
    const char *theme = g_getenv("GTK_THEME");
    guint32 scheme = theme && (strstr(theme, "dark") || strstr(theme, "Dark")) ? PREFERS_DARK : 0,
            motion = 0;
    gboolean animates = true;
    GVariant *reply = ask_portal(milliseconds);
    if (reply) {
        look_up(reply, APPEARANCE, "color-scheme", "u", &scheme);
        look_up(reply, APPEARANCE, "reduced-motion", "u", &motion);
        look_up(reply, GNOME, "enable-animations", "b", &animates);
        g_variant_unref(reply);
    }
    surface->dark = scheme == PREFERS_DARK;
    surface->still = motion == PREFERS_LESS_MOTION || !animates;
}
