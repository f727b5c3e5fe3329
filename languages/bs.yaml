name: Bosanski
borrows: [hr]
