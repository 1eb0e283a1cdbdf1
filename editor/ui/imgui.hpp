#pragma once
// Dear ImGui 1.86 and 1.9x behind one include. Their differences stay in this file. Elsewhere, use only
// what both have: in particular no ImGuiKey functions (see Command), and `begin_child` for BeginChild.

#define IMGUI_DEFINE_MATH_OPERATORS
#include <inkmine/platform/events.hpp>

#include <imgui.h>
#include <imgui_internal.h>

#include <cstdint>

namespace inkmine::editor {

[[nodiscard]] inline ImVec2 vector_of(Size size) {
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

}  // namespace inkmine::editor

namespace inkmine::editor::ui {

[[nodiscard]] inline ImTextureID texture_id(unsigned gl_texture) {
    return (ImTextureID)std::uintptr_t{gl_texture};  // NOLINT(performance-no-int-to-ptr)
}

/// Whether the pictures that are added to `list` next keep their pixels square. ImGui used to leave that to
/// each texture's own filter, and now overrides it.
inline void set_sharp([[maybe_unused]] ImDrawList& list, [[maybe_unused]] bool sharp) {
#if IMGUI_VERSION_NUM >= 19280
    const ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    list.AddCallback(sharp ? io.DrawCallback_SetSamplerNearest : io.DrawCallback_SetSamplerLinear, nullptr);
#endif
}

/// A child window with no border. `padded` gives it the usual margins. Always follow it with EndChild.
inline bool begin_child(const char* id, ImVec2 size, bool padded = false, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
#endif
}

[[nodiscard]] inline bool dialog_open() {
    return ImGui::GetTopMostPopupModal() != nullptr;
}

/// Closes any menu or drop-down list, and returns whether there was one.
inline bool close_popups() {
    if (ImGui::GetCurrentContext()->OpenPopupStack.empty()) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

/// Closes a dialog that was not drawn in this frame. ImGui itself would keep it open, unseen.
inline void close_abandoned_popups() {
    const auto& popups = ImGui::GetCurrentContext()->OpenPopupStack;
    for (int level = 0; level < popups.Size; ++level) {
        if (popups[level].Window != nullptr && !popups[level].Window->Active)
            return ImGui::ClosePopupToLevel(level, true);
    }
}

/// The keys that text fields need.
inline constexpr std::array<std::pair<Key, ImGuiKey>, 13> editing_keys{
    {{Key::tab, ImGuiKey_Tab},
     {Key::left, ImGuiKey_LeftArrow},
     {Key::right, ImGuiKey_RightArrow},
     {Key::up, ImGuiKey_UpArrow},
     {Key::down, ImGuiKey_DownArrow},
     {Key::home, ImGuiKey_Home},
     {Key::end, ImGuiKey_End},
     {Key::forward_delete, ImGuiKey_Delete},
     {Key::backspace, ImGuiKey_Backspace},
     {Key::enter, ImGuiKey_Enter},
     {Key::keypad_enter, ImGuiKey_Enter},
     {Key::escape, ImGuiKey_Escape},
     {Key::insert, ImGuiKey_Insert}}};
inline constexpr std::array<std::pair<char32_t, ImGuiKey>, 4> editing_letters{
    {{U'a', ImGuiKey_A}, {U'c', ImGuiKey_C}, {U'v', ImGuiKey_V}, {U'x', ImGuiKey_X}}};

#if IMGUI_VERSION_NUM >= 18900
inline void feed_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
inline void feed_modifiers(ImGuiIO& io, Modifiers held) {
    io.AddKeyEvent(ImGuiMod_Ctrl, held.control);
    io.AddKeyEvent(ImGuiMod_Shift, held.shift);
    io.AddKeyEvent(ImGuiMod_Alt, held.alt);
    io.AddKeyEvent(ImGuiMod_Super, held.command);
}
inline void feed_pointer(ImGuiIO& io, ImVec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}
inline void feed_button(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
inline void feed_wheel(ImGuiIO& io, float right, float up) {
    io.AddMouseWheelEvent(-right, up);
}
inline void prepare_input(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}
#else
inline void feed_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}
inline void feed_modifiers(ImGuiIO& io, Modifiers held) {
    io.KeyCtrl = held.control;
    io.KeyShift = held.shift;
    io.KeyAlt = held.alt;
    io.KeySuper = held.command;
}
inline void feed_pointer(ImGuiIO& io, ImVec2 position) {
    io.MousePos = position;
}
inline void feed_button(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}
inline void feed_wheel(ImGuiIO& io, float right, float up) {
    io.MouseWheelH -= right;
    io.MouseWheel += up;
}
inline void prepare_input(ImGuiIO& io) {
    for (int key = 0; key < ImGuiKey_COUNT; ++key) io.KeyMap[key] = key;
}
#endif

template <const char* (*Get)(), void (*Set)(const char*)>
void connect_clipboard() {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return Get(); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { Set(text); };
#else
    ImGui::GetIO().GetClipboardTextFn = [](void*) { return Get(); };
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { Set(text); };
#endif
}

}  // namespace inkmine::editor::ui
