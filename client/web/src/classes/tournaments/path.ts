export const classTournamentsPath = (classId: string): string => `class/${classId}/tournaments`;
