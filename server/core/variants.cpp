#include "common/precompiled_members.hpp"
#include "server/core/gate.hpp"

namespace noughts {

template class Precompiled<core::Output::Plain>;
template class Precompiled<core::Question::Plain>;
template class Precompiled<core::Record::Plain>;

}  // namespace noughts
