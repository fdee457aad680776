// What the editor holds in its hand.
#pragma once

namespace gridsweep {

struct Editor {};

}  // namespace gridsweep
