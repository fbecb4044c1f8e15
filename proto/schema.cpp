#include <span>

#include "common/embedded.hpp"
#include "proto/codec.hpp"

namespace noughts {

std::span<const EmbeddedFile> embeddedSchema();

std::string_view proto::schema() {
    return embeddedSchema().front().bytes;
}

}  // namespace noughts
