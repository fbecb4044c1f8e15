#include "proto/any.hpp"

#include "common/precompiled_members.hpp"

namespace noughts {

template class Precompiled<proto::Request>;
template class Precompiled<proto::Answer>;
template class Precompiled<proto::Event>;

}  // namespace noughts
