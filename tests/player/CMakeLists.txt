inkmine_test(player inkmine::player)
