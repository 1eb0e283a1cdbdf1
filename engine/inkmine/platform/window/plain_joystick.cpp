#include <inkmine/platform/window/plain_joystick.hpp>

#include <SDL.h>

#include <array>
#include <memory>
#include <string>

namespace inkmine {

void map_plain_joystick(int device) {
    if (SDL_IsGameController(device) == SDL_TRUE) return;
    const std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick{SDL_JoystickOpen(device),
                                                                               SDL_JoystickClose};
    // Pedals and a laptop's tilt sensor are joysticks too. They rest off centre, and would hold a direction.
    if (!joystick || SDL_JoystickNumButtons(joystick.get()) < 1) return;

    // Back and Start are the seventh and eighth buttons of some pads, and the ninth and tenth of others.
    constexpr const char* layout =
        ",Joystick,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
        "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,back:b8,start:b9,"
        "leftstick:b10,rightstick:b11,";
    // These two bytes are a checksum of the joystick's name, which SDL leaves out when it looks for a
    // mapping.
    SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick.get());
    model.data[2] = model.data[3] = 0;
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(model, guid.data(), guid.size());
    SDL_GameControllerAddMapping((std::string{guid.data()} + layout).c_str());
}

}  // namespace inkmine
