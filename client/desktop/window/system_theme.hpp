#pragma once

#include <string_view>

#include <gio/gio.h>

namespace noughts::desktop {

/// What the user has chosen for all programs.
struct SystemTheme {
    bool dark = false;
    bool reducedMotion = false;  ///< No animation.
};

/// From $GTK_THEME, or else the settings of GNOME, which KDE and others keep in step with their own.
[[nodiscard]] inline SystemTheme systemTheme() {
    SystemTheme system;
    GSettingsSchemaSource* schemas = g_settings_schema_source_get_default();
    GSettingsSchema* schema =
        schemas == nullptr ? nullptr : g_settings_schema_source_lookup(schemas, "org.gnome.desktop.interface", TRUE);
    if (schema != nullptr) {
        GSettings* settings = g_settings_new_full(schema, nullptr, nullptr);
        if (g_settings_schema_has_key(schema, "color-scheme") != 0) {
            char* scheme = g_settings_get_string(settings, "color-scheme");
            system.dark = std::string_view(scheme) == "prefer-dark";
            g_free(scheme);
        }
        system.reducedMotion = g_settings_schema_has_key(schema, "enable-animations") != 0 &&
                               g_settings_get_boolean(settings, "enable-animations") == 0;
        g_object_unref(settings);
        g_settings_schema_unref(schema);
    }
    if (const char* theme = g_getenv("GTK_THEME")) system.dark = std::string_view(theme).ends_with("dark");
    return system;
}

}  // namespace noughts::desktop
