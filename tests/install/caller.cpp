// Grows a row of stripes as C++11 would: with handles in unique_ptr, and errors as exceptions.
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <wfc/wfc.h>

namespace {

template <typename Object> using Owned = std::unique_ptr<Object, void (*)(Object *)>;

// Calls a function whose last two parameters are the new object and the error.
template <typename Object, typename Create, typename... Arguments>
Owned<Object> make(void (*destroy)(Object *), Create create, Arguments... arguments) {
    Object *object = nullptr;
    wfc_error error;
    if (create(arguments..., &object, &error) != WFC_OK) {
        throw std::runtime_error(error.message);
    }
    return Owned<Object>(object, destroy);
}

} // namespace

int main(int argc, char **argv) {
    const uint32_t stripes[] = {'a', 'b', 'a', 'b'};
    auto sample = make(wfc_grid_destroy, wfc_grid_create, 4, 1, 1, stripes, nullptr);
    wfc_grid *samples[] = {sample.get()};
    auto model = make(wfc_model_destroy, wfc_model_create_adjacent, samples, 1, nullptr);
    auto space = make(wfc_space_destroy, wfc_space_create_grid, 16, 1, 1, nullptr);

    wfc_solver_options options{};
    options.struct_size = sizeof options;
    options.seed = argc > 1 ? std::stoull(argv[1]) : 0;
    auto solver = make(wfc_solver_destroy, wfc_solver_create, model.get(), space.get(), &options);
    wfc_solver_run(solver.get(), nullptr, nullptr);
    auto result = make(wfc_grid_destroy, wfc_solver_result, solver.get());

    for (uint32_t x = 0; x < wfc_grid_width(result.get()); x++) {
        std::cout << static_cast<char>(wfc_grid_values(result.get())[x]);
    }
    std::cout << '\n';
}
