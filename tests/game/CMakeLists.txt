inkmine_test(game inkmine::game inkmine::samples)
