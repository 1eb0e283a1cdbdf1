#pragma once

namespace inkmine {

/// SDL treats a joystick as a pad only if it knows which button is which. For one that it does not know, this
/// makes the first two axes the left stick, the first hat the d-pad, and the buttons A, B, X, Y and so on.
/// `device` is SDL's index of the joystick.
void map_plain_joystick(int device);

}  // namespace inkmine
